/** One power that is in force. Times are in game seconds, which follow `speed`. */
export interface Power {
  readonly name: string;
  seconds: number;
  secondsLeft: number;
}

/** The powers that pickups have given. The engine counts them down, and the HUD shows them. */
export class Powers {
  readonly active: Power[] = [];
  /** Goes up whenever one begins, is renewed or ends. */
  changes = 0;

  /** A power that is in force begins anew. */
  grant(name: string, seconds: number): void {
    this.end(name);
    this.active.push({ name, seconds, secondsLeft: seconds });
    this.changes++;
  }

  has(name: string): boolean {
    return this.#indexOf(name) >= 0;
  }

  /** 0 for one that is not in force. */
  secondsLeft(name: string): number {
    return this.active[this.#indexOf(name)]?.secondsLeft ?? 0;
  }

  /** Says whether it was in force. */
  end(name: string): boolean {
    const index = this.#indexOf(name);
    if (index < 0) return false;
    this.active.splice(index, 1);
    this.changes++;
    return true;
  }

  advance(elapsed: number): void {
    for (let i = this.active.length - 1; i >= 0; i--) {
      const power = this.active[i] as Power;
      power.secondsLeft -= elapsed;
      if (power.secondsLeft <= 0) this.end(power.name);
    }
  }

  /** The seconds left of each, for a world's `details()`. */
  snapshot(): Record<string, number> {
    return Object.fromEntries(this.active.map(({ name, secondsLeft }) => [name, secondsLeft]));
  }

  /** Rules ask in every tick, where a callback would allocate. */
  #indexOf(name: string): number {
    for (let i = 0; i < this.active.length; i++) if (this.active[i]?.name === name) return i;
    return -1;
  }
}
