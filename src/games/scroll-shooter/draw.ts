import { shield, type Scene } from '../../engine.js';
import { ANIMATION_FRAMES } from './art/theme.js';
import { THEMES } from './art/themes.js';
import { TILE } from './field.js';
import type { Options } from './options.js';
import { hasColumn } from './terrain.js';
import type { Enemy, ShooterWorld } from './world.js';

const SHIELD = shield(52, '#ffffff');

/** The opening field is empty, so the title shows what is to come around its dialog: obstacles by row, and enemies. */
const TITLE_SCENES = {
  landscape: {
    rows: [0, 0b1000010, 0b0000001, 0b1000000, 0, 0b0000001, 0b1100000],
    enemies: [
      [300, 70],
      [500, 105],
    ],
  },
  portrait: {
    rows: [0, 0b10000, 0b00001, 0, 0, 0, 0, 0b10000, 0b00011],
    enemies: [
      [186, 90],
      [335, 150],
    ],
  },
} as const;

export function backdrop(
  world: ShooterWorld,
  { painter, options, phase, orientation }: Scene<Options>,
): void {
  const art = THEMES[options.theme];
  const rows =
    phase === 'ready' && world.options.obstacleRate > 0 ? TITLE_SCENES[orientation].rows : world.rows;
  const scroll = world.scroll + world.scrollSpeed * painter.lag;
  // Just after a row is dropped, the moment being drawn still shows a sliver of it: one more row covers that.
  for (let index = 0; index < rows.length + (scroll < 0 ? 1 : 0); index++) {
    const row = rows[index] ?? world.droppedRow;
    const top = (index - 1) * TILE + scroll;
    for (let column = 0; column < world.columns; column++) {
      const tile = hasColumn(row, column) ? art.obstacle : art.safe;
      painter.place(
        tile,
        column * TILE,
        top,
        tileVariant((world.rowsPassed - index) * world.columns + column),
      );
    }
  }
}

export function draw(world: ShooterWorld, { painter, options, phase, orientation }: Scene<Options>): void {
  const art = THEMES[options.theme];
  const beat = world.tick >> 3;
  painter.drawOnEach(world.missiles, art.missile);
  if (world.outcome !== 'lost') painter.drawOn(world.player, art.player, beat);
  if (world.safety > 0) painter.drawOn(world.player, SHIELD, world.safety < 1 ? 1 : 0);
  for (let i = 0; i < world.enemies.length; i++) {
    const enemy = world.enemies[i] as Enemy;
    const frame = ((beat + i) % ANIMATION_FRAMES) + (enemy.pace < 0 ? ANIMATION_FRAMES : 0);
    painter.drawOn(enemy, art.enemy, frame);
  }
  if (phase === 'ready')
    for (const [x, y] of TITLE_SCENES[orientation].enemies.slice(0, world.enemies.length))
      painter.draw(art.enemy, x, y, x);
}

export function drawGhost(
  ghost: Pick<ShooterWorld, 'player' | 'tick'>,
  { painter, options }: Scene<Options>,
): void {
  painter.drawOn(ghost.player, THEMES[options.theme].player, ghost.tick >> 3);
}

/** A lasting, patternless number for each tile: cubes modulo a prime. The first rows' numbers are negative. */
function tileVariant(tileNumber: number): number {
  const index = (tileNumber + 500) % 997;
  return (index * index * index) % 997;
}
