import { cycle } from '../../../engine-rules.js';
import type { Row, Terrain } from '../terrain.js';
import type { BossBreed, EnemyBreed } from './breeds.js';
import type { PickupBreed } from './loot.js';

/**
 * Game seconds into a zone. They hold however it is played, so that a seed is one course, which a ghost can
 * share, and a boss that is left alone cannot stall the run.
 */
export const TIMETABLE = { alarm: 42, boss: 44, retreat: 65, end: 68 };

export type Entry = readonly [seconds: number, breed: EnemyBreed | PickupBreed, count?: number];

export interface Zone {
  /** Shapes a row from the terrain's lane, which it must leave clear. */
  row(terrain: Terrain, rate: number, rowNumber: number): Row;
  /** When rows have obstacles. The last has scrolled away before a beam or a boss comes. */
  stretches: readonly (readonly [from: number, to: number])[];
  /** In order. The first of a breed comes when all earlier enemies have left. */
  script: readonly Entry[];
  boss: BossBreed;
}

const ROWS_PER_GATE = 4;

/** All but the lane and a column on each side of it. */
function wall(terrain: Terrain): Row {
  terrain.nextRow(0);
  const lane = terrain.laneColumns;
  return ~(lane | (lane << 1) | (lane >> 1));
}

const FIELD: Zone = {
  row: (terrain, rate) => terrain.nextRow(rate),
  stretches: [[2, 37]],
  script: [
    [0, 'drifter'],
    [2.5, 'drifter'],
    [5, 'drifter'],
    [7, 'spread'],
    [12, 'swarmer'],
    [15, 'swarmer'],
    [16, 'drifter'],
    [18, 'magnet'],
    [23, 'gunner'],
    [24.5, 'drifter'],
    [31.5, 'diver'],
    [35, 'swarmer'],
    [35.5, 'shield'],
    [38, 'diver'],
  ],
  boss: 'warden',
};

const GATES: Zone = {
  row: (terrain, _, rowNumber) => (rowNumber % ROWS_PER_GATE ? terrain.nextRow(0) : wall(terrain)),
  // A gate any sooner would stand at the end of the last boss's gems.
  stretches: [[2, 37]],
  script: [
    [0.5, 'swarmer'],
    [1, 'drifter'],
    [3, 'drill'],
    [8, 'mine'],
    [12, 'gunner', 2],
    [14, 'drifter'],
    [16, 'swarmer'],
    [18, 'spread'],
    [20, 'mine', 2],
    [23, 'diver', 2],
    [25, 'swarmer'],
    [27, 'magnet'],
    [28, 'drifter'],
    [29, 'gunner'],
    [32, 'mine'],
    [35, 'swarmer'],
    [37, 'diver', 2],
    [39, 'spread'],
  ],
  boss: 'hive',
};

const CANYON: Zone = {
  row: wall,
  stretches: [
    [7, 19],
    [28, 37],
  ],
  script: [
    [0.5, 'lancer'],
    [4, 'lancer'],
    [5, 'drill'],
    [7, 'swarmer'],
    [10, 'gunner', 2],
    [13, 'drifter'],
    [14, 'mine'],
    [16, 'swarmer'],
    [18, 'spread'],
    [19, 'diver', 2],
    [23, 'lancer', 2],
    [24, 'drifter'],
    [26, 'swarmer'],
    [28, 'magnet'],
    [29, 'gunner', 2],
    [32, 'mine', 2],
    [35, 'swarmer'],
    [37, 'diver', 3],
    [39, 'shield'],
  ],
  boss: 'flagship',
};

export const ZONES = [FIELD, GATES, CANYON];

export function zoneAt(level: number): Zone {
  return cycle(ZONES, level - 1);
}
