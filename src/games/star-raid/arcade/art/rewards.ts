import { badge, oval, TURN, type Sprite } from '../../../../engine.js';
import { ICE, IVORY } from '../../art/palette.js';
import type { PowerName, StarBreed } from '../loot.js';
import { MINT, PICKUP } from './palette.js';

const STAR = 'M0-12l3.5 7.5 8 1-6 5.5 1.6 8L0 6l-7.1 4 1.6-8-6-5.5 8-1z';
const SIGNS = {
  gun: 'M-7 0l7-7 7 7M-7 8l7-7 7 7',
  shield: 'M0-9l8 3q0 11-8 15-8-4-8-15z',
  magnet: 'M-6-8v9a6 6 0 0 0 12 0v-9M-9-4h6M3-4h6',
  nova: 'M0-10v20M-10 0h20M-7-7L7 7M7-7L-7 7',
};
const HEXAGON = 'M44 0L22 36h-44L-44 0l22-36h44z';
const GAUGE_FRAMES = 20;

/** The more it is worth, the larger it is, and the more rings it has. */
function star(breed: StarBreed, colour: string, rings: number): Sprite {
  const scale = 1 + rings * 0.2;
  const size = 36 + rings * 14;
  return {
    width: size,
    height: size,
    name: 'item',
    breed,
    role: 'reward',
    upright: true,
    paint(pen): void {
      pen.glow(MINT, 0, 0, size / 2, 0.5).at(0, 0, () => pen.shape(colour, MINT, 1.5, STAR), 0, scale);
      for (let i = 0; i < rings; i++) pen.stroke(MINT, 1.5, oval(0, 0, 16 * scale + i * 5));
    },
  };
}

export const loot: Record<StarBreed | PowerName, Sprite> = {
  common: star('common', MINT, 0),
  rare: star('rare', IVORY, 1),
  best: star('best', IVORY, 2),
  gun: badge('gun', PICKUP.gun, SIGNS.gun),
  shield: badge('shield', PICKUP.shield, SIGNS.shield),
  magnet: badge('magnet', PICKUP.magnet, SIGNS.magnet),
  nova: badge('nova', PICKUP.nova, SIGNS.nova),
};

/** The second frame is its last moments. */
export const shield: Sprite = {
  width: 94,
  height: 78,
  name: 'shield',
  frames: 2,
  paint(pen, isEnding): void {
    if (isEnding) pen.context.setLineDash([5, 8]);
    pen.shape(`${MINT}1c`, MINT, 2, HEXAGON);
  },
};

/** Around the ship, an arc that shrinks as the chain runs out. */
export const gauge: Sprite = {
  width: 104,
  height: 104,
  name: 'gauge',
  frames: GAUGE_FRAMES,
  paint({ context }, frame): void {
    const half = (TURN * 0.2 * (frame + 1)) / GAUGE_FRAMES;
    context.strokeStyle = `${MINT}bb`;
    context.lineWidth = 3;
    context.lineCap = 'round';
    context.arc(0, 0, 49, TURN / 2 - half, TURN / 2 + half);
    context.stroke();
  },
};

/** The barrels that pickups add to the wings: two, and then a longer pair. */
export const barrels: Sprite = {
  width: 48,
  height: 48,
  name: 'barrels',
  frames: 2,
  paint: (pen, frame) =>
    pen.stroke(ICE, 3, frame ? 'M-18-17H10M-18 17H10M-8-10H16M-8 10H16' : 'M-8-10H16M-8 10H16'),
};
