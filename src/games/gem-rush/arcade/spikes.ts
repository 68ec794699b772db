import type { Box, Random } from '../../../engine-rules.js';
import { Hazard } from './hazard.js';
import { spotIn, squareAt } from './places.js';

export const PLATE_SIZE = 48;
const HIT_SIZE = 34;
const PLATES = [-1.5, -0.5, 0.5, 1.5];
const SECONDS = 3;
/** Leaves a way round both ends. */
const MARGIN = 2 * PLATE_SIZE + 50;

/** A row of plates, across or down the court, from which spikes rise. */
export function rowOfSpikes(arena: Box, random: Random): Hazard[] {
  const { x, y } = spotIn(arena, random, MARGIN);
  const [across, down] = random.chance(0.5) ? [PLATE_SIZE, 0] : [0, PLATE_SIZE];
  return PLATES.map((i) => new Hazard('spikes', squareAt(x + i * across, y + i * down, HIT_SIZE), SECONDS));
}
