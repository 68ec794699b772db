/** The end screen appears after this long, so that the crash is seen first. */
const CLICK_MS = 500;
const PRESS_MS = 1000;
/** Presses and taps that come faster than this are still part of the run, but for no longer than `LONGEST_MS`. */
const MASHING_MS = 450;
const LONGEST_MS = 3000;

/** Keeps a player who is still pressing and tapping from starting the next run by accident. */
export class RestartLock {
  #endedAt = -Infinity;
  #pressedAt = -Infinity;
  #touchedAt = -Infinity;
  #isTapping = false;

  engage(): void {
    this.#endedAt = performance.now();
  }

  release(): void {
    this.#endedAt = this.#pressedAt = -Infinity;
  }

  /** A pointer has landed, in any phase. */
  noteTouch(): void {
    const now = performance.now();
    this.#isTapping = now - this.#touchedAt < MASHING_MS;
    this.#touchedAt = now;
  }

  swallowsClick(): boolean {
    return performance.now() - this.#endedAt < (this.#isTapping ? LONGEST_MS : CLICK_MS);
  }

  swallowsPress(): boolean {
    const now = performance.now();
    const isMashing = now - this.#pressedAt < MASHING_MS;
    this.#pressedAt = now;
    return now - this.#endedAt < (isMashing ? LONGEST_MS : PRESS_MS);
  }
}
