import { cycle, wave, type Scene } from '../../engine.js';
import { arena, fire, FIRES } from './art/arena.js';
import { explorer, POSES } from './art/explorer.js';
import { gem, timer, TIMER_FRAMES } from './art/gems.js';
import type { Options } from './options.js';
import { FACINGS, GEM_COLOURS, type GemWorld } from './world.js';

export function backdrop({ tick }: GemWorld, { painter, calm }: Scene<Options>): void {
  painter.place(arena, 0, 0);
  for (let i = 0; i < FIRES.length; i++) {
    const place = cycle(FIRES, i);
    painter.draw(fire, place[0], place[1], Math.floor(tick / (calm ? 40 : 8)) + i * 3);
  }
}

export function draw(world: GemWorld, scene: Scene<Options>): void {
  const { painter, phase } = scene;
  if (phase === 'ready')
    for (let i = 0; i < GEM_COLOURS; i++) painter.draw(gem, i % 2 ? 640 : 80, 190 + (i >> 1) * 115, i);
  else drawGem(world, scene);
  const pose = phase === 'playing' && world.isMoving ? 1 + (world.steps % (POSES - 1)) : 0;
  painter.drawOn(world.player, explorer, FACINGS.indexOf(world.facing) * POSES + pose, 0, -4);
}

function drawGem(world: GemWorld, { painter, calm }: Scene<Options>): void {
  const { isLeaving, colour } = world.gem;
  const tremble = isLeaving && !calm ? wave(world.tick / 12) * 3 : 0;
  const timerFrame = Math.min(TIMER_FRAMES - 1, Math.floor(world.gemAge * TIMER_FRAMES));
  painter.drawOn(world.gem, timer, timerFrame + (isLeaving ? TIMER_FRAMES : 0));
  painter.drawOn(world.gem, gem, colour, tremble, calm ? 0 : wave(world.tick / 90) * 2);
}
