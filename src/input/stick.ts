import { BITS, type InputBits } from '../core/buttons.js';

/** tan 22.5°, which cuts the circle into eight equal sectors. */
const DIAGONAL_SLOPE = 0.414;

/** The direction of a stick or a thumb, given from -1 to 1 on each axis. */
export function stickBits(x: number, y: number, deadZone: number, hasDiagonals: boolean): InputBits {
  if (x * x + y * y < deadZone * deadZone) return 0;
  const slope = hasDiagonals ? DIAGONAL_SLOPE : 1;
  const across = Math.abs(x) >= Math.abs(y) * slope ? (x < 0 ? BITS.left : BITS.right) : 0;
  const down = Math.abs(y) > Math.abs(x) * slope ? (y < 0 ? BITS.up : BITS.down) : 0;
  return across | down;
}
