import { badge, oval, type Sprite } from '../../../../engine.js';
import { gem, timerIn } from '../../art/gems.js';
import { GEM, INK } from '../../art/palette.js';
import { sheetSprite } from '../../art/sheet.js';
import { GEM_COLOURS } from '../../fox-world.js';
import { BADGES, CROWN, DIAMOND, NIGHT } from './palette.js';

const COMMON_SIZE = 38;
const BRILLIANT = {
  outline: 'M-14-18h28l11 13L0 24-25-5z',
  table: 'M-7-18H7l5 13L0 24-12-5z',
  facets: 'M-25-5h50M-7-18l-5 13L0 24 12-5 7-18',
};
const CORONET = { points: 'M-20 16l-5-29L-11 0 0-21 11 0l14-13-5 29z', band: 'M-21 11h42v9h-42z' };
const SIGNS = {
  hourglass: 'M-7-9H7L-7 9H7z',
  magnet: 'M-8-8V1a8 8 0 0 0 16 0V-8M-10-4h4M6-4h4',
  shield: 'M0-9l8 3Q8 6 0 10-8 6-8-6z',
  shower: 'M0 0l6 5-6 6-6-6zM-8-7v5M0-11v6M8-7v5',
};

const treasure = { width: 84, height: 84, name: 'item', role: 'reward' } as const;

export const items = {
  common: sheetSprite({
    size: COMMON_SIZE,
    frames: GEM_COLOURS,
    image: 'gemImage',
    name: 'item',
    breed: 'common',
    role: 'reward',
    paint: (pen, colour) => pen.at(0, 0, () => gem.paint(pen, colour), 0, COMMON_SIZE / gem.width),
  }),
  rare: {
    ...treasure,
    breed: 'rare',
    paint: (pen) =>
      pen
        .glow(DIAMOND.glow, 0, 0, 42)
        .fill(DIAMOND.side, BRILLIANT.outline)
        .fill(DIAMOND.face, BRILLIANT.table)
        .stroke(DIAMOND.facet, 1.5, BRILLIANT.facets)
        .stroke(INK, 2.5, BRILLIANT.outline),
  } satisfies Sprite,
  best: {
    ...treasure,
    breed: 'best',
    paint: (pen) =>
      pen
        .glow(CROWN.glow, 0, 0, 42)
        .shape(CROWN.gold, INK, 2.5, CORONET.points)
        .shape(CROWN.band, INK, 2.5, CORONET.band)
        .shape(CROWN.jewel, INK, 2, oval(0, 2, 4.5, 6))
        .shape(GEM.halo, INK, 2, oval(0, -21, 4) + oval(-24, -13, 3.5) + oval(24, -13, 3.5)),
  } satisfies Sprite,
};

const BADGE_SIZE = 64;
const badgeOf = (breed: keyof typeof SIGNS): Sprite => badge(breed, BADGES[breed], SIGNS[breed], BADGE_SIZE);

export const pickups = {
  hourglass: badgeOf('hourglass'),
  magnet: badgeOf('magnet'),
  shield: badgeOf('shield'),
  shower: badgeOf('shower'),
};

export const timer = timerIn(NIGHT.timer, NIGHT.timerWarning);

/** Around a common gem that is about to go. */
export const lastCall: Sprite = {
  width: 46,
  height: 46,
  name: 'leaving',
  paint(pen): void {
    pen.context.setLineDash([3, 8]);
    pen.stroke(NIGHT.timerWarning, 3, oval(0, 0, 21));
  },
};
