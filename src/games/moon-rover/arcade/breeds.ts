/** Game seconds that each pickup lasts. */
export const POWER_SECONDS = { magnet: 12, spread: 14, shield: 20, ram: 7 };
export type PowerName = keyof typeof POWER_SECONDS;

export interface Traits {
  kind: 'crater' | 'rock' | 'ramp' | 'enemy' | 'boss' | 'item' | 'pickup';
  width: number;
  height: number;
  /** For taking it, or bringing it down. */
  points?: number;
  health?: number;
  /** What a shot does. Unless given, it flies on. */
  shot?: 'hurts' | 'glances';
  /** Landing on it flattens it, and bounces the rover. */
  isSpringy?: boolean;
  /** How many times as fast as the road it comes. */
  rush?: number;
  /** It comes too fast, or from too high, to go without a sign. */
  isSignalled?: boolean;
}

const PICKUP: Traits = { kind: 'pickup', width: 40, height: 40 };

const TABLE = {
  pit: { kind: 'crater', width: 54, height: 34 },
  chasm: { kind: 'crater', width: 220, height: 34 },
  rock: { kind: 'rock', width: 34, height: 30, points: 10, shot: 'hurts' },
  ramp: { kind: 'ramp', width: 84, height: 30 },
  mine: { kind: 'enemy', width: 24, height: 14, points: 20 },
  beetle: { kind: 'enemy', width: 48, height: 26, points: 50, shot: 'glances', isSpringy: true, rush: 1.1 },
  boulder: {
    kind: 'enemy',
    width: 40,
    height: 42,
    points: 40,
    shot: 'glances',
    rush: 1.5,
    isSignalled: true,
  },
  meteor: { kind: 'enemy', width: 30, height: 30, isSignalled: true },
  tank: { kind: 'enemy', width: 64, height: 36, points: 150, health: 5, shot: 'hurts', isSpringy: true },
  saucer: { kind: 'enemy', width: 52, height: 26, points: 60, shot: 'hurts' },
  mothership: { kind: 'boss', width: 220, height: 56, points: 1000, shot: 'hurts' },
  common: { kind: 'item', width: 28, height: 28, points: 10 },
  rare: { kind: 'item', width: 36, height: 36, points: 50 },
  best: { kind: 'item', width: 48, height: 48, points: 150 },
  magnet: PICKUP,
  spread: PICKUP,
  shield: PICKUP,
  ram: PICKUP,
} satisfies Record<string, Traits>;

export type Breed = keyof typeof TABLE;
export const BREEDS: Readonly<Record<Breed, Traits>> = TABLE;
