import { Flyer } from '../../../engine-rules.js';

export const GEMS = {
  common: { points: 5, size: 24 },
  rare: { points: 10, size: 30 },
  best: { points: 50, size: 38 },
};
export type GemBreed = keyof typeof GEMS;

/** Game seconds that each power lasts. */
export const POWER_SECONDS = { spread: 12, magnet: 14, shield: 16, drill: 12 };
export type PickupBreed = keyof typeof POWER_SECONDS;

const PICKUP_SIZE = 44;

export function isPickup(breed: string): breed is PickupBreed {
  return breed in POWER_SECONDS;
}

/** A gem or a pickup, by its centre. */
export function lootAt(breed: GemBreed | PickupBreed, x: number, y: number): Flyer {
  const size = isPickup(breed) ? PICKUP_SIZE : GEMS[breed].size;
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return new Flyer(isPickup(breed) ? 'pickup' : 'item', { ...box, breed });
}
