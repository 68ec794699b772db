import { Body, firstHit, overlaps, type Random } from '../../engine-rules.js';
import { BLOCK, CELL, TANK_SIZE } from './grid.js';
import type { Layout } from './layout.js';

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

/** A short bar in each zone, mirrored left to right and kept clear of the player's start. */
export function buildWalls(random: Random, { columns, playerStart, zones }: Layout): Body[] {
  const walls: Body[] = [];
  const start = {
    x: playerStart.x - 2 * BLOCK,
    y: playerStart.y - 2 * BLOCK,
    width: TANK_SIZE + 4 * BLOCK,
    height: TANK_SIZE + 4 * BLOCK,
  };
  for (const [zoneColumn, zoneRow] of zones) {
    const isUpright = random.chance(0.5);
    const length = random.integer(3, 5);
    const left = zoneColumn + random.integer(0, 2);
    const top = zoneRow + random.integer(0, 1);
    for (let i = 0; i < length * 2; i++) {
      const column = left + (isUpright ? i % 2 : i >> 1);
      const row = top + (isUpright ? i >> 1 : i % 2);
      for (const mirrored of [column, columns - 1 - column]) {
        const block = new Body('wall', { x: mirrored * BLOCK, y: row * BLOCK, ...CELL });
        if (!overlaps(block, start) && !firstHit(block, walls)) walls.push(block);
      }
    }
  }
  return walls;
}
