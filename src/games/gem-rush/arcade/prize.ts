import { Body, centredOn, type BodySnapshot, type Box } from '../../../engine-rules.js';

/** `lifetime` is a share of the option `gemLifetime`. */
export const ITEMS = {
  common: { points: 1, size: 30, lifetime: 1 },
  rare: { points: 15, size: 40, lifetime: 0.5 },
  best: { points: 40, size: 40, lifetime: 1.2 },
};
export type ItemBreed = keyof typeof ITEMS;

export const POWER_SECONDS = { magnet: 7, shield: 7, shower: 4 };
export type PowerBreed = keyof typeof POWER_SECONDS;

const PICKUP = { size: 40, seconds: 8 };
const LEAVING_SECONDS = 1.2;

/** Something that lies in the court for a while. Its times are game seconds. */
export class Prize extends Body {
  age = 0;

  constructor(
    kind: string,
    breed: string,
    place: Box,
    size: number,
    readonly lifetime: number,
  ) {
    super(kind, { ...centredOn(place, { width: size, height: size }), breed });
  }

  get isLeaving(): boolean {
    return this.lifetime - this.age <= Math.min(LEAVING_SECONDS, this.lifetime / 2);
  }

  override snapshot(): BodySnapshot & { endsIn: number } {
    return Object.assign(super.snapshot(), { endsIn: this.lifetime - this.age });
  }
}

/** Gems that were laid together. */
export interface Trail {
  /** How many the player has still to take. */
  untaken: number;
  readonly gems: Item[];
}

export class Item extends Prize {
  declare breed: ItemBreed;
  colour = 0;
  trail: Trail | null = null;

  constructor(breed: ItemBreed, place: Box, gemLifetime: number) {
    super('item', breed, place, ITEMS[breed].size, ITEMS[breed].lifetime * gemLifetime);
  }
}

export class Pickup extends Prize {
  declare breed: PowerBreed | 'hourglass';

  constructor(breed: Pickup['breed'], place: Box) {
    super('pickup', breed, place, PICKUP.size, PICKUP.seconds);
  }
}
