import { badge, oval, type Sprite } from '../../../../engine.js';
import type { CoinBreed } from '../loot.js';
import type { PowerName } from '../schedule.js';
import { PALETTE } from './palette.js';

/** How wide a coin is at each step of its spin. */
const SPIN = [1, 1, 1, 0.75, 0.35, 0.75];
const SLOT = 'M-2-6h4V6h-4z';
const CROWN = 'M-9 7V-7l5 6 4-8 4 8 5-6V7z';

function coin(breed: CoinBreed, radius: number, stamp: string): Sprite {
  return {
    width: 44,
    height: 44,
    name: 'item',
    breed,
    role: 'reward',
    frames: SPIN.length,
    paint(pen, frame): void {
      const face = (): void =>
        void pen.shape(PALETTE.gold, PALETTE.bronze, 3, oval(0, 0, radius)).fill(PALETTE.bronze, stamp);
      pen.at(0, 0, face, 0, SPIN[frame], 1);
    },
  };
}

export const coins: Record<CoinBreed, Sprite> = {
  common: coin('common', 13, SLOT),
  best: coin('best', 19, CROWN),
};

export const badges: Record<PowerName, Sprite> = {
  rapid: badge('rapid', '#ffd84a', 'M-7-1 0-8 7-1M-7 8 0 1 7 8', 54),
  pierce: badge('pierce', '#5fe08a', 'M0 10V-9M-5-4 0-10 5-4M-9 3H-5M5 3H9', 54),
  shield: badge('shield', '#5db4ff', 'M0-9 8-6Q8 5 0 10-8 5-8-6z', 54),
  freeze: badge('freeze', '#b9f1ff', 'M0-10V10M-9-5 9 5M9-5-9 5', 54),
};

/** Under loot that is about to go: a bar that shortens. */
export const FUSE_FRAMES = 8;
export const fuse: Sprite = {
  width: 36,
  height: 4,
  name: 'fuse',
  frames: FUSE_FRAMES,
  paint: (pen, frame) => pen.rect(PALETTE.ink, -2 * (frame + 1), -2, 4 * (frame + 1), 4),
};
