import type { Sprite } from '../../../../engine.js';
import { pattern } from '../../art/blocks.js';
import { BLOCK } from '../../grid.js';
import { PALETTE } from './palette.js';

/** A diamond of blocks that widens by one a frame, out to `blocks` from its centre. */
function ripple(colour: string, blocks: number, lit: 'o' | '#'): Sprite {
  const steps = Array.from({ length: 2 * blocks + 1 }, (_, i) => Math.abs(i - blocks));
  return {
    width: steps.length * BLOCK,
    height: steps.length * BLOCK,
    frames: blocks,
    paint(pen, frame): void {
      const rows = steps.map((down) =>
        steps.map((across) => (across + down === frame + 1 ? lit : '.')).join(''),
      );
      pen.faded(1 - (0.7 * frame) / blocks, () => pattern(pen, colour, rows.join(' ')));
    },
  };
}

/** Cells that burn, and go out. */
function flames(stages: string[]): Sprite {
  const size = (stages[0] ?? '').indexOf(' ') * BLOCK;
  return {
    width: size,
    height: size,
    frames: stages.length,
    isHarsh: true,
    paint: (pen, frame) => pattern(pen, frame ? PALETTE.mortar : PALETTE.ember, stages[frame] ?? ''),
  };
}

function chip(colour: string): Sprite {
  return {
    width: 8,
    height: 8,
    frames: 3,
    paint: (pen, frame) => pen.rect(colour, -4, -4, 8 - 2 * frame, 8 - 2 * frame),
  };
}

export const pickupRipple = ripple(PALETTE.shield, 5, 'o');
export const chainRipple = ripple(PALETTE.gold, 4, '#');
export const fallRipple: Sprite = { ...ripple(PALETTE.enemy, 9, '#'), isHarsh: true };
export const shellFire = flames([
  '##### ##### ##### ##### #####',
  '#o#o# o#.#o #...# o#.#o #o#o#',
  'o.o.o ..... o...o ..... o.o.o',
]);
export const tileFire = flames(['### ### ###', 'o#o #.# o#o', 'o.o ... o.o']);
export const glint = chip(PALETTE.gold);
export const spark = chip('#fff');
export const scrap: Sprite = { ...chip(PALETTE.enemy), isHarsh: true };
export const shell: Sprite = {
  width: 20,
  height: 24,
  paint: (pen) => pen.shape(PALETTE.ink, PALETTE.ember, 2, 'M0-11 7-3V4L9 11H-9L-7 4V-3z'),
};
