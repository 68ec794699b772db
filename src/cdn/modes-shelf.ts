import type { Modes } from '../element/definition.js';

const KEY = Symbol.for('scroll-shooter.modes');

/** Where a script of `dist/cdn/modes` leaves a game's modes, by its tag. */
export function modesShelf(): Record<string, Modes | undefined> {
  return ((globalThis as { [KEY]?: Record<string, Modes> })[KEY] ??= {});
}
