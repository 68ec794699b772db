import type { Box, Size } from '../../engine-rules.js';

export const FIELD = { width: 720, height: 540 };
export const PORTRAIT_FIELD = { width: 500, height: 790 };

/** The ground inside the walls, where the player walks and gems appear. */
export function arenaOf({ width, height }: Size): Box {
  return { x: 40, y: 104, width: width - 80, height: height - 136 };
}

export function startOf({ width, height }: Size): Box {
  return { x: width / 2 - 18, y: height - 120, width: 36, height: 48 };
}
