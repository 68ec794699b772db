import { Body, firstHit, overlaps, type Random } from '../../engine-rules.js';
import { BLOCK, CELL, COLUMNS, ROWS, TANK_SIZE } from './grid.js';

export const PLAYER_START = { x: 18 * BLOCK, y: 24 * BLOCK };
const FIRST_HUNTER_LEVEL = 3;

/** Times are game seconds, and speeds blocks a second. */
export interface Difficulty {
  enemies: number;
  atOnce: number;
  /** Every so many enemies, one is a hunter. 0 is none. */
  hunterEvery: number;
  hunterSpeed: number;
  bulletSpeed: number;
  windUp: number;
  reload: number;
}

export function difficultyOf(level: number): Difficulty {
  return {
    enemies: Math.min(16, 2 + level),
    atOnce: Math.min(8, 3 + Math.floor(level / 3)),
    hunterEvery: level < FIRST_HUNTER_LEVEL ? 0 : level < 6 ? 3 : 2,
    hunterSpeed: Math.min(8, 2 + level * 0.3),
    bulletSpeed: Math.min(28, 11 + level),
    windUp: Math.max(0.3, 0.95 - level * 0.045),
    reload: Math.max(0.5, 1.6 - level * 0.06),
  };
}

/** Short bars, mirrored left to right and kept clear of the player's start. */
export function buildWalls(random: Random): Body[] {
  const walls: Body[] = [];
  const start = {
    x: PLAYER_START.x - 2 * BLOCK,
    y: PLAYER_START.y - 2 * BLOCK,
    width: TANK_SIZE + 4 * BLOCK,
    height: TANK_SIZE + 4 * BLOCK,
  };
  // One bar to each of six zones, which spreads them out and leaves roads between them.
  for (let zone = 0; zone < 6; zone++) {
    const isUpright = random.chance(0.5);
    const length = random.integer(3, 5);
    const left = 3 + (zone % 2) * 9 + random.integer(0, 2);
    const top = 3 + Math.floor(zone / 2) * (ROWS / 3 - 1) + random.integer(0, 1);
    for (let i = 0; i < length * 2; i++) {
      const column = left + (isUpright ? i % 2 : i >> 1);
      const row = top + (isUpright ? i >> 1 : i % 2);
      for (const mirrored of [column, COLUMNS - 1 - column]) {
        const block = new Body('wall', { x: mirrored * BLOCK, y: row * BLOCK, ...CELL });
        if (!overlaps(block, start) && !firstHit(block, walls)) walls.push(block);
      }
    }
  }
  return walls;
}
