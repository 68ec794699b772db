import type { Box } from '../../../engine-rules.js';
import type { Rover } from './rover.js';
import type { Shot } from './shots.js';

/** What the things on the road may know of the world, and do to it. */
export interface Battle {
  readonly player: Rover;
  readonly bullets: Shot[];
  /** The distance along the course of the screen's left edge. */
  readonly scroll: number;
  /** Seconds of the road's own time in one tick. It runs faster at each checkpoint. */
  readonly step: number;
  announce(cue: string, at: Box): void;
  /** Lets a thing of this breed fall to the road from there. */
  drop(breed: 'pit' | 'mine', x: number, altitude: number): void;
}
