import type { Scene, View } from '../../element/definition.js';
import { caption } from '../../platform/effect-art.js';
import { centreX } from '../../sim/body.js';
import { cycle, wave } from '../../sim/math.js';
import { arena, dust, fire, FIRES } from './art/arena.js';
import { explorer, POSES } from './art/explorer.js';
import { gem, ripple, sparks, timer, TIMER_FRAMES } from './art/gems.js';
import { FACINGS, GEM_COLOURS, type GemWorld } from './rules.js';

const STEP_PIXELS = 22;

export function createView(world: GemWorld, scene: Scene): View {
  const { painter, effects } = scene;
  let dustyStep = 0;

  function drawGem(): void {
    const { isLeaving, colour } = world.gem;
    const tremble = isLeaving && !scene.calm ? wave(world.tick / 12) * 3 : 0;
    const timerFrame = Math.min(TIMER_FRAMES - 1, Math.floor(world.gemAge * TIMER_FRAMES));
    painter.drawOn(world.gem, timer, timerFrame + (isLeaving ? TIMER_FRAMES : 0));
    painter.drawOn(world.gem, gem, colour, tremble, scene.calm ? 0 : wave(world.tick / 90) * 2);
  }

  function drawPlayer(): void {
    const { player } = world;
    const isMoving = scene.phase === 'playing' && (player.vx !== 0 || player.vy !== 0);
    const step = Math.floor(world.walked / STEP_PIXELS);
    if (isMoving && world.isRunning && step > dustyStep) {
      dustyStep = step + 1;
      effects.play(dust, centreX(player), player.y + player.height, 0.35, 0, -20);
    }
    const pose = isMoving ? 1 + (step % (POSES - 1)) : 0;
    painter.drawOn(player, explorer, FACINGS.indexOf(world.facing) * POSES + pose, 0, -4);
  }

  return {
    draw(): void {
      painter.blit(arena, 0, 0);
      for (let i = 0; i < FIRES.length; i++) {
        const place = cycle(FIRES, i);
        painter.draw(fire, place[0], place[1], Math.floor(world.tick / (scene.calm ? 40 : 8)) + i * 3);
      }
      if (scene.phase === 'ready')
        for (let i = 0; i < GEM_COLOURS; i++) painter.draw(gem, i % 2 ? 640 : 80, 190 + (i >> 1) * 115, i);
      else drawGem();
      drawPlayer();
    },

    cue(name, x, y, points): void {
      if (name === 'appear') effects.play(ripple, x, y, 0.35);
      if (name === 'vanish') effects.scatter(dust, x, y, 7, 80);
      if (name === 'collect') {
        effects.scatter(cycle(sparks, world.gem.colour), x, y, 12, 220);
        effects.play(caption(scene.formatPoints(points)), x, y - 30, 0.7, 0, -50);
      }
    },
  };
}
