import { BITS } from '../core/buttons.js';
import { stickBits } from './stick.js';

/** Buttons beyond the five buttons, as further bits. */
export const GAMEPAD = { second: 32, start: 64, select: 128 } as const;

const DEAD_ZONE = 0.35;

/** By index in the standard mapping: A, B, X, Y, the four shoulders, Select, Start, two stick clicks, the d-pad. */
const BUTTONS = [
  ...[BITS.action, GAMEPAD.second, BITS.action, GAMEPAD.second],
  ...[0, 0, 0, BITS.action],
  ...[GAMEPAD.select, GAMEPAD.start, 0, 0],
  ...[BITS.up, BITS.down, BITS.left, BITS.right],
];

/** Axes of gamepads without a mapping that have been seen in the middle. Any other may be a pedal at rest. */
const centredAxes = new Set<string>();

function axisOf({ mapping, axes, index, id }: Gamepad, axis: number): number {
  const value = axes[axis] ?? 0;
  if (mapping) return value;
  const name = `${index} ${id} ${axis}`;
  if (Math.abs(value) < DEAD_ZONE) centredAxes.add(name);
  return centredAxes.has(name) ? value : 0;
}

/** What is pressed on any gamepad, or `null` when there is none or the page's policy forbids asking. */
export function readGamepads(window: Window, hasDiagonals: boolean): number | null {
  let bits: number | null = null;
  try {
    for (const gamepad of window.navigator.getGamepads()) {
      if (!gamepad?.connected) continue;
      bits ??= 0;
      bits |= stickBits(axisOf(gamepad, 0), axisOf(gamepad, 1), DEAD_ZONE, hasDiagonals);
      for (let i = 0; i < BUTTONS.length; i++) if (gamepad.buttons[i]?.pressed) bits |= BUTTONS[i] ?? 0;
    }
  } catch {
    return null;
  }
  return bits;
}
