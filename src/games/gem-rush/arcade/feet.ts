import type { Box } from '../../../engine-rules.js';

/** The part of the fox's box that a hazard must touch. All of the box collects. */
export const FEET = { left: 8, top: 16, width: 20, height: 26 };

/** Whether `hazard` touches a fox whose box begins at this corner, with `margin` to spare. */
export function trips(hazard: Box, x: number, y: number, margin = 0): boolean {
  const left = x + FEET.left - hazard.x;
  const top = y + FEET.top - hazard.y;
  return (
    left < hazard.width + margin &&
    left > -FEET.width - margin &&
    top < hazard.height + margin &&
    top > -FEET.height - margin
  );
}
