import { badge, oval, shield, type Sprite } from '../../../../engine.js';
import type { GemBreed, PickupBreed } from '../loot.js';
import { INK, WHITE } from './palette.js';

export const POWER_COLOURS = { spread: '#ffd23e', magnet: '#ff9bd2', shield: '#6fe3ff', drill: '#a8f05a' };
const GEM = { outline: 'M-8-10H8L14-3 0 13-14-3z', facets: 'M-12-3H12M-5-3 0 10 5-3 0-9z' };

function gem(breed: GemBreed, colour: string, scale: number): Sprite {
  const size = 44 * scale;
  return {
    width: size,
    height: size,
    name: 'item',
    breed,
    role: 'reward',
    paint(pen): void {
      pen.glow(colour, 0, 0, size / 2, 0.6);
      pen.at(0, 0, () => pen.shape(colour, INK, 2, GEM.outline).stroke(WHITE, 1.2, GEM.facets), 0, scale);
    },
  };
}

export const LOOT_ART: Record<GemBreed | PickupBreed, Sprite> = {
  spread: badge('spread', POWER_COLOURS.spread, 'M0 9V-10M-4 8-9-6M4 8 9-6', 60),
  magnet: badge('magnet', POWER_COLOURS.magnet, 'M-7-8V1a7 7 0 0 0 14 0V-8M-9-4h4M5-4h4', 60),
  shield: badge('shield', POWER_COLOURS.shield, 'M0-9 8-6Q8 5 0 10-8 5-8-6z', 60),
  drill: badge('drill', POWER_COLOURS.drill, 'M-5-9Q8-8 9 5M4-4-7 7', 60),
  common: gem('common', '#3fe08f', 0.9),
  rare: gem('rare', '#3fc8ff', 1.15),
  best: gem('best', '#ffc933', 1.55),
};

const SHIELD_RADIUS = 56;
const BUBBLE = shield(SHIELD_RADIUS, POWER_COLOURS.shield);

/** A dark rim sets it off from a blue sky. */
export const POWER_SHIELD: Sprite = {
  ...BUBBLE,
  name: 'shield',
  breed: 'power',
  paint: (pen, frame) => BUBBLE.paint(pen.stroke(`${INK}88`, 6, oval(0, 0, SHIELD_RADIUS)), frame),
};

export const MAGNET_FIELD: Sprite = {
  width: 150,
  height: 150,
  name: 'magnet',
  frames: 12,
  paint(pen, frame): void {
    pen.context.setLineDash([3, 12]);
    pen.faded(Math.min(1, (frame + 1) / 4, (12 - frame) / 4), () =>
      pen.stroke(POWER_COLOURS.magnet, 4, oval(0, 0, 72 - frame * 2)),
    );
  },
};
