import { toBits, type Input, type InputBits } from './input.js';
import { quote } from './read-option.js';
import type { Snapshot } from './run.js';

/** Plays in the person's place: called before every tick. */
export type Pilot = (snapshot: Snapshot) => Input;

/** Throws what the pilot throws, or an error for an answer that is no input. */
export function askPilot(pilot: Pilot, snapshot: Snapshot): InputBits {
  const input: unknown = pilot(snapshot) ?? {};
  if (typeof input !== 'object' || input instanceof Promise) {
    throw new TypeError(`it returned ${quote(input)}, not an input such as { left: true }`);
  }
  return toBits(input);
}
