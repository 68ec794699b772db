import type { Sprite } from '../../../../engine.js';
import { pattern } from '../../art/blocks.js';
import { TANK } from '../../grid.js';
import { HULL } from '../fortress.js';
import { PALETTE } from './palette.js';

const WALLS =
  '#.#.#.###.#.#.# ############### #.....#.#.....# ############### ...###...###... ...#.#...#.#...';
const WINDOWS =
  '............... ............... .ooooo...ooooo. ............... ............... ...............';
const TUSK = 'M46 37h16l-8 16z';
const BROW = 'M-8-17H8L0-2z';
const HEART = 'M0-21 21 0 0 21-21 0z';
const SHUTTERS = 'M-20-12H20M-20 0H20M-20 12H20';

export const hull: Sprite = {
  ...HULL,
  name: 'boss',
  breed: 'fortress',
  role: 'hazard',
  paint(pen): void {
    pattern(pen, PALETTE.hull, WALLS);
    pattern(pen, PALETTE.enemy, WINDOWS);
    pen.mirrored(() => pen.fill(PALETTE.steel, TUSK)).fill(PALETTE.enemy, BROW);
  },
};

export const gun: Sprite = {
  ...TANK,
  name: 'boss',
  breed: 'gun',
  paint(pen): void {
    pattern(pen, PALETTE.enemy, '### #o# ...');
    for (const x of [-18, 0, 18])
      pen.rect(PALETTE.enemy, x - 4, 9, 8, 13).rect(PALETTE.ink, x - 6, 21, 12, 5);
  },
};

export const shutCore: Sprite = {
  ...TANK,
  name: 'boss',
  breed: 'shut',
  paint: (pen) =>
    pen
      .rect(PALETTE.steel, -26, -26, 52, 52)
      .stroke(PALETTE.ink, 3, SHUTTERS)
      .rect(PALETTE.ember, -9, -2, 18, 4),
};

/** Its frames are a slow beat. */
export const core: Sprite = {
  ...TANK,
  name: 'boss',
  breed: 'core',
  frames: 2,
  paint(pen, frame): void {
    pen.rect(PALETTE.hull, -26, -26, 52, 52).shape(PALETTE.enemy, PALETTE.ember, 4, HEART);
    pen.at(0, 0, () => pen.fill(PALETTE.shine, HEART), 0, frame ? 0.5 : 0.35);
  },
};
