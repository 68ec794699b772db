/** Holds a run back while code that it needs is on the way. */
export class Gate {
  readonly #awaited = new Map<string, Promise<void>>();
  #waiting: (() => void) | undefined;

  constructor(private readonly onSettled: (failure?: unknown) => void) {}

  /** Settles when something that is awaited has come or failed to. `null` while nothing is. */
  get loading(): Promise<void> | null {
    return this.#awaited.values().next().value ?? null;
  }

  /** Calls `load`, unless what has this name is awaited already. */
  hold(name: string, load: () => Promise<unknown>): void {
    const settle = (failure?: unknown): void => {
      this.#awaited.delete(name);
      this.onSettled(failure);
      if (this.#waiting) this.whenOpen(this.#waiting);
    };
    if (!this.#awaited.has(name))
      this.#awaited.set(
        name,
        load().then(() => settle(), settle),
      );
  }

  /** Calls `then` at once, or when nothing more is awaited. Only the latest call waits. */
  whenOpen(then: () => void): void {
    this.#waiting = this.loading ? then : undefined;
    if (!this.loading) then();
  }

  cancel(): void {
    this.#waiting = undefined;
  }
}
