import type { Body, Box, Flyer } from '../../../engine-rules.js';
import type { Loot } from './loot.js';

/** What an enemy may know of the run, and do to it. */
export interface Battle<Enemy> {
  readonly player: Body;
  readonly enemies: Enemy[];
  readonly bullets: Flyer[];
  readonly loot: Loot[];
  /** The wave. */
  readonly level: number;
  readonly elapsed: number;
  readonly options: { readonly speed: number };
  announce(cue: string, at: Box): void;
}
