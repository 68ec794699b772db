const LOCK_MS = 1000;

/** After a run ends, the action button starts another only once it has been left alone for a moment. */
export class RestartLock {
  #until = 0;

  engage(): void {
    this.#until = performance.now() + LOCK_MS;
  }

  release(): void {
    this.#until = 0;
  }

  /** Whether a press is still part of the run that has just ended. Each such press renews the lock. */
  swallowsPress(): boolean {
    if (performance.now() >= this.#until) return false;
    this.engage();
    return true;
  }
}
