import { BITS, type InputBits } from '../../core/buttons.js';
import { Follow } from './follow.js';
import type { Gesture, Steered, Touchpoint } from './gesture.js';

/** A touch on the upper half jumps, and a drag on the lower half drives. A thumb that slides up does both. */
export class Halves implements Gesture {
  readonly #drive = new Follow({ holds: 0, second: 0, steering: 'sideways', isAlwaysRelative: true });
  readonly #high = new Set<number>();
  readonly #driving = new Set<number>();
  #tapped: InputBits = 0;

  point(id: number, point: Touchpoint): void {
    if (!point.isHigh) {
      this.#high.delete(id);
      this.#driving.add(id);
    } else if (!this.#high.has(id)) {
      this.#high.add(id);
      this.#tapped = BITS.up;
    }
    if (this.#driving.has(id)) this.#drive.point(id, point);
  }

  lift(id: number): void {
    this.#high.delete(id);
    this.#driving.delete(id);
    this.#drive.lift(id);
  }

  rest(): void {
    this.#tapped = 0;
    this.#drive.rest();
  }

  next(world: Steered): InputBits {
    const jump = this.#high.size > 0 ? BITS.up : this.#tapped;
    this.#tapped = 0;
    return jump | this.#drive.next(world);
  }
}
