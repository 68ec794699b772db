import type { InputBits } from './buttons.js';
import type { Run } from './run.js';

export type Source = 'player' | 'pilot' | 'replay';

/** Whoever presses the buttons of a run: a person, a pilot or a replay. */
export interface InputSource {
  readonly kind: Source;
  /** What is pressed in the run's next tick. */
  next(run: Run): InputBits;
  /** Whether it has nothing more for this run. Only a replay runs out. */
  isSpent?(run: Run): boolean;
}
