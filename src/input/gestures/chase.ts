import type { InputBits } from '../../core/buttons.js';

/** A finger at rest wavers by about this many CSS pixels. */
const WAVER = 3;
/** So many ticks of pressing with no movement mean an edge. A game may take a few to get going. */
const BLOCKED_TICKS = 4;

/** Closes a distance along one axis with two buttons, and comes to rest without swinging to and fro. */
export class Chase {
  #direction = 0;
  #place = 0;
  /** How far the player has gone in one tick, at most, since it set off. */
  #stride = 0;
  #stuckTicks = 0;

  constructor(
    private readonly backward: InputBits,
    private readonly forward: InputBits,
  ) {}

  get isBlocked(): boolean {
    return this.#stuckTicks >= BLOCKED_TICKS;
  }

  stop(): void {
    this.#direction = this.#stuckTicks = 0;
  }

  /** It sets off only for more than `slack` field pixels, and then goes all the way. */
  next(place: number, goal: number, unit: number, slack: number): InputBits {
    const distance = goal - place;
    if (this.#direction) {
      const step = Math.abs(place - this.#place);
      this.#stuckTicks = step > 0 ? 0 : this.#stuckTicks + 1;
      this.#stride = Math.max(this.#stride, step);
      if (distance * this.#direction <= this.#stride / 2) this.stop();
    }
    if (!this.#direction && Math.abs(distance) > Math.max(slack, WAVER * unit + this.#stride / 2)) {
      this.#direction = Math.sign(distance);
      this.#stride = 0;
    }
    this.#place = place;
    return this.#direction < 0 ? this.backward : this.#direction > 0 ? this.forward : 0;
  }
}
