import { hasMode, type Moded } from '../core/modes.js';
import { messageOf } from '../core/quote.js';

/** Holds a run back while the code of its mode is on the way. */
export class ModeGate {
  /** Settles when the modes have come or failed to. `null` while nothing is awaited. */
  loading: Promise<void> | null = null;
  #waiting: (() => void) | undefined;

  constructor(
    private readonly rules: Moded,
    private readonly onSettled: (failure?: string) => void,
  ) {}

  /** Calls `then` at once if the mode is here, and otherwise after a try to fetch it. Only the latest call waits. */
  whenReady(mode: string, then: () => void): void {
    this.#waiting = undefined;
    if (this.fetch(mode)) this.#waiting = then;
    else then();
  }

  /** Says whether the mode must be waited for. */
  fetch(mode: string): boolean {
    if (hasMode(this.rules, mode) || !this.rules.loadModes) return false;
    this.loading ??= this.rules.loadModes().then(
      () => this.#settle(),
      (error) => this.#settle(`mode="${mode}" is not available, so classic is played: ${messageOf(error)}`),
    );
    return true;
  }

  cancel(): void {
    this.#waiting = undefined;
  }

  #settle(failure?: string): void {
    const then = this.#waiting;
    this.loading = null;
    this.cancel();
    this.onSettled(failure);
    then?.();
  }
}
