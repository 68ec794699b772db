import { BITS, type InputBits } from '../../core/buttons.js';
import { stickBits } from '../stick.js';
import type { Gesture, GestureSettings, Grip, Touchpoint } from './gesture.js';

/** In CSS pixels from the stick's middle. */
const DEAD_ZONE = 9;
const DRIVE_ZONE = 20;
const STICK_REACH = 36;
/** How far past the diagonal a four-way stick keeps its direction, so that a thumb on the line does not flutter. */
const LOYALTY = 1.3;
const NUDGE_TICKS = 2;

/** A stick where the finger lands, which a long drag pulls along. On a four-way one, a small push is a tap. */
export class Stick implements Gesture {
  grip: Grip | null = null;
  readonly #others = new Set<number>();
  #direction: InputBits = 0;
  #isDriving = false;
  #nudgeTicks = 0;
  #tapped: InputBits = 0;

  constructor(private readonly settings: GestureSettings) {}

  point(id: number, finger: Touchpoint): void {
    const { holds, second } = this.settings;
    if (this.grip && this.grip.id !== id) {
      if (!this.#others.has(id)) this.#tapped |= second;
      this.#others.add(id);
      return;
    }
    if (!this.grip) this.#tapped |= holds;
    this.#others.delete(id);
    const grip = (this.grip ??= { id, x: finger.x, y: finger.y, finger });
    const x = (finger.x - grip.x) / finger.unit;
    const y = (finger.y - grip.y) / finger.unit;
    const tilt = Math.hypot(x, y);
    const excess = Math.max(0, 1 - STICK_REACH / tilt) * finger.unit;
    Object.assign(grip, { finger, x: grip.x + x * excess, y: grip.y + y * excess });
    this.#tilt(x, y, tilt);
  }

  lift(id: number): void {
    this.#others.delete(id);
    if (this.grip?.id === id) this.grip = null;
  }

  rest(): void {
    this.#tapped = this.#nudgeTicks = 0;
  }

  next(): InputBits {
    const { holds, second } = this.settings;
    const steers = (this.grip && this.#isDriving) || this.#nudgeTicks > 0;
    const bits = this.#tapped | (this.grip ? holds : 0) | (this.#others.size > 0 ? second : 0);
    this.#tapped = 0;
    if (this.#nudgeTicks > 0) this.#nudgeTicks--;
    return bits | (steers ? this.#direction : 0);
  }

  #tilt(x: number, y: number, tilt: number): void {
    const { steering } = this.settings;
    const isFourWay = steering === 'four-way';
    const wasAcross = (this.#direction & (BITS.left | BITS.right)) !== 0;
    const bias = isFourWay && this.#direction ? (wasAcross ? 1 / LOYALTY : LOYALTY) : 1;
    const isTilted = steering !== 'none' && (steering === 'sideways' ? Math.abs(x) : tilt) >= DEAD_ZONE;
    const direction = isTilted ? stickBits(x, steering === 'sideways' ? 0 : y * bias, 0, !isFourWay) : 0;
    if (direction !== this.#direction) this.#nudgeTicks = NUDGE_TICKS;
    this.#direction = direction;
    this.#isDriving = !isFourWay || tilt >= DRIVE_ZONE;
  }
}
