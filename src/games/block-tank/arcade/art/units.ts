import { shield, type Pen, type Sprite } from '../../../../engine.js';
import { cell, pattern, tank, turret as classicTurret } from '../../art/blocks.js';
import { TANK } from '../../grid.js';
import { PALETTE } from './palette.js';

const PLOUGH = 'M-26-10v-8l8.5-9 9 9L0-27l8.5 9 9-9 8.5 9v8z';
const BENT_PLOUGH = 'M-24-12l6-9 8 8M10-13l8-8 6 9';
const DIZZY = 'M-5-22l10 8M5-22l-10 8';
const TUBE = 'M-7-17H7L17-7V7L7 17H-7L-17 7V-7z';
const SPIKES = 'M0-15 4-7 11-11 7-4 15 0 7 4 11 11 4 7 0 15-4 7-11 11-7 4-15 0-7-4-11-11-4-7z';
const DART = 'M0-9 8 1H3V9H-3V1H-8z';
const FROST = 'M-20-6-6-20M-20 6 6-20M8 20 20 8';

export const turret = { ...classicTurret, breed: 'turret' };

export const ram = tank({ name: 'enemy', breed: 'ram', role: 'hazard' }, (pen) => {
  pattern(pen, PALETTE.ram, '... #o# #.#');
  pen.fill(PALETTE.steel, PLOUGH).stroke(PALETTE.shine, 2, 'M-22-14H22');
});

export const dazedRam = tank({ name: 'enemy', breed: 'dazed' }, (pen) => {
  pattern(pen, PALETTE.ram, '... ooo o.o');
  pen.stroke(PALETTE.steel, 3, BENT_PLOUGH).stroke(PALETTE.ram, 3, DIZZY);
});

export const mortar = tank({ name: 'enemy', breed: 'mortar', role: 'hazard' }, (pen) => {
  pattern(pen, PALETTE.mortar, 'o.o ... o.o');
  pen.shape(PALETTE.mortar, PALETTE.glass, 2, TUBE);
  pen.at(0, 0, () => pen.shape(PALETTE.ink, PALETTE.ember, 4, TUBE), 0, 0.55);
});

export const miner = tank({ name: 'enemy', breed: 'miner', role: 'hazard' }, (pen) => {
  pattern(pen, PALETTE.miner, 'o#o #.# ...');
  pen.at(0, 11, () => paintMine(pen));
});

export const mine: Sprite = { width: 34, height: 34, name: 'mine', role: 'hazard', paint: paintMine };

function paintMine(pen: Pen): void {
  pen.fill(PALETTE.miner, SPIKES).rect(PALETTE.ember, -3, -3, 6, 6);
}

/** Its frames follow `DIRECTIONS`. */
export const dart: Sprite = {
  ...cell((pen, frame) => pen.at(0, 0, () => pen.fill(PALETTE.ink, DART), (frame * Math.PI) / 2)),
  name: 'missile',
  breed: 'pierce',
  frames: 4,
};

export const kegFire: Sprite = {
  ...cell((pen) => pen.rect(PALETTE.bronze, -8, -8, 16, 16).rect(PALETTE.gold, -6, -6, 12, 12)),
  name: 'missile',
  breed: 'blast',
};

export const bubble: Sprite = { ...shield(38, PALETTE.shield), name: 'shield' };

export const ice: Sprite = {
  ...TANK,
  name: 'ice',
  paint(pen): void {
    pen.faded(0.55, () => pen.rect(PALETTE.ice, -26, -26, 52, 52));
    pen.stroke(PALETTE.water, 2, 'M-26-26H26V26H-26z').stroke('#fff', 2, FROST);
  },
};
