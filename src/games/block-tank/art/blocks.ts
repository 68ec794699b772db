import type { Pen } from '../../../platform/pen.js';
import type { Sprite } from '../../../platform/sprite.js';
import { turningSprite } from '../../../platform/turning-sprite.js';
import { BLOCK, COLUMNS, FIELD, ROWS, TANK_SIZE } from '../grid.js';
import { setWord } from './font.js';

const GLASS = '#c3cfa2';
const UNLIT = '#b9c597';
const INK = '#18231a';
const RED = '#a3261a';
const MOSS = '#6f8054';

/** One cell of the display: a frame around a square. A solid one has no gap between the two. */
function block(pen: Pen, colour: string, column: number, row: number, isSolid = false): void {
  const x = column * BLOCK;
  const y = row * BLOCK;
  pen.rect(colour, x - 8, y - 8, 16, 16);
  if (!isSolid) pen.rect(GLASS, x - 6, y - 6, 12, 12).rect(colour, x - 4, y - 4, 8, 8);
}

/** Rows of blocks around the origin: `o` is a lit cell and `#` a solid one. */
function pattern(pen: Pen, colour: string, blocks: string): void {
  blocks.split(' ').forEach((cells, row, rows) => {
    for (const { 0: cell, index } of cells.matchAll(/[o#]/g)) {
      block(pen, colour, index - (cells.length - 1) / 2, row - (rows.length - 1) / 2, cell === '#');
    }
  });
}

function tank(image: string, colour: string, blocks: string): Sprite {
  return turningSprite(TANK_SIZE, 4, image, (pen) => pattern(pen, colour, blocks));
}

function cell(paint: Sprite['paint'], image?: string): Sprite {
  return { width: BLOCK, height: BLOCK, paint, ...(image && { image }) };
}

export const player = tank('playerImage', INK, '.#. ooo o.o');
export const turret = tank('enemyImage', RED, '.#. ooo .o.');
export const hunter = tank('hunterImage', RED, '.#. #o# .#.');
export const missile = cell((pen) => block(pen, INK, 0, 0, true), 'missileImage');
export const bullet = cell((pen) => pen.fill(RED, 'M0-9l9 9-9 9-9-9z'), 'bulletImage');
export const wall = cell(
  (pen) => pen.rect(MOSS, -8, -8, 16, 16).stroke(GLASS, 1.5, 'M-8 0H8M3-8v8M-3 0v8'),
  'wallTile',
);
export const debris = cell((pen) => pen.rect(MOSS, -3, -3, 6, 6));
/** The dots along which an enemy is about to fire. */
export const sight = cell((pen) => pen.rect(RED, -3, -3, 6, 6));

export const display: Sprite = {
  ...FIELD,
  image: 'backgroundImage',
  opaque: true,
  paint(pen): void {
    pen.rect(GLASS, -FIELD.width, -FIELD.height, 2 * FIELD.width, 2 * FIELD.height);
    for (let row = 0; row < ROWS; row++)
      pen.at(0, (row - (ROWS - 1) / 2) * BLOCK, () => pattern(pen, UNLIT, 'o'.repeat(COLUMNS)));
  },
};

/** One row of the curtain that falls between levels. */
export const curtain: Sprite = {
  width: FIELD.width,
  height: BLOCK,
  paint: (pen) => pattern(pen, MOSS, 'o'.repeat(COLUMNS)),
};

/** Corner marks: around an enemy that is arriving, and around a player who is safe. */
export const brackets: Sprite = {
  width: 5 * BLOCK,
  height: 5 * BLOCK,
  paint: (pen) => pen.mirrored(() => pen.stroke(INK, 3, 'M20-36h16v16M20 36h16V20')),
};

const BURST = [
  'o.o .#. o.o',
  'o.o.o .#.#. o...o .#.#. o.o.o',
  'o..o..o ....... ....... o.....o ....... ....... o..o..o',
];

function burst(colour: string): Sprite {
  return {
    width: 7 * BLOCK,
    height: 7 * BLOCK,
    frames: BURST.length,
    paint: (pen, frame) => pattern(pen, colour, BURST[frame] ?? ''),
  };
}

export const enemyBurst = burst(RED);
export const playerBurst = burst(INK);

export function blockCaption(text: string): Sprite {
  const word = setWord(text);
  return {
    width: 96,
    height: 32,
    paint: (pen) =>
      word &&
      pen.at(-2 * word.width, -10, () => pen.stroke(GLASS, 1.5, word.path).fill(INK, word.path), 0, 4),
  };
}
