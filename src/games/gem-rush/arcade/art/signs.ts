import { caption, oval, shield, type Sprite } from '../../../../engine.js';
import { MAGNET } from '../world.js';
import { BADGES, CHAIN, CLOCK, NIGHT } from './palette.js';
import { pickups } from './prizes.js';

const BAR = { length: 44, frames: 16, endingFrames: 5 };
export const CHAIN_BAR_FRAMES = BAR.frames;

/** Under the fox: how long the chain has left. */
export const chainBar: Sprite = {
  width: BAR.length + 12,
  height: 12,
  frames: BAR.frames,
  name: 'chain',
  paint(pen, frame): void {
    const line = (share: number): string => `M${-BAR.length / 2} 0h${BAR.length * share}`;
    const colour = frame < BAR.endingFrames ? CHAIN.ending : CHAIN.bar;
    pen.stroke(CHAIN.track, 10, line(1)).stroke(colour, 6, line((frame + 1) / BAR.frames));
  },
};

const multipliers: Sprite[] = [];

export function multiplierSign(multiplier: number): Sprite {
  return (multipliers[multiplier] ??= caption(`×${multiplier}`));
}

export const bubble: Sprite = { ...shield(40, BADGES.shield), name: 'shield' };
export const recovery: Sprite = { ...shield(36, NIGHT.timer), name: 'recovery' };

export const magnetField: Sprite = {
  width: 2 * MAGNET.reach + 4,
  height: 2 * MAGNET.reach + 4,
  name: 'magnet',
  paint(pen): void {
    pen.context.setLineDash([2, 14]);
    pen.stroke(BADGES.magnet, 4, oval(0, 0, MAGNET.reach));
  },
};

/** Seconds won or lost, beside an hourglass, so that they are not taken for points. */
export function clockSign(text: string, isGain: boolean): Sprite {
  return {
    width: 136,
    height: 64,
    paint(pen): void {
      pen.stroke(CHAIN.track, 44, 'M-34 0h66').at(-34, 0, () => pickups.hourglass.paint(pen, 0));
      pen.text(isGain ? CLOCK.gain : CLOCK.loss, text, 16, 2, 34);
    },
  };
}
