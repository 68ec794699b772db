import { centreX, centreY } from '../../core/box.js';
import { BITS, type InputBits } from '../../core/buttons.js';
import { Chase } from './chase.js';
import type { Gesture, GestureSettings, Steered, Touchpoint } from './gesture.js';

/** A diagonal is slower along each axis, so a thumb's slight drift waits until the dodge is nearly done. */
const DRIFT_SHARE = 0.4;

export interface FollowSettings extends GestureSettings {
  /** The player runs to the very place that is touched, also after the pointer has lifted. */
  seeks?: boolean;
  /** A mouse, too, only drags. */
  isAlwaysRelative?: boolean;
}

/** The player follows a finger's movement, so that the finger never hides it, or a mouse's position. */
export class Follow implements Gesture {
  readonly #across = new Chase(BITS.left, BITS.right);
  readonly #down = new Chase(BITS.up, BITS.down);
  /** The first of them steers. */
  readonly #points = new Map<number, Touchpoint>();
  #leader: Touchpoint | null = null;
  /** From the leading pointer to the player's goal. `null` until the next tick says where the player is. */
  #offset: { x: number; y: number } | null = null;
  /** Where the leading pointer was when the offset came to be unknown. */
  #landing: Touchpoint | null = null;
  #tapped: InputBits = 0;

  constructor(private readonly settings: FollowSettings) {}

  point(id: number, point: Touchpoint): void {
    const { holds, second, seeks } = this.settings;
    // The newest finger says where to run.
    if (seeks && !this.#points.has(id)) this.#points.clear();
    if (!this.#points.has(id)) this.#tapped |= this.#points.size > 0 ? second : holds;
    this.#points.set(id, point);
    if (this.#points.keys().next().value !== id) return;
    this.#landing ??= point;
    this.#leader = point;
  }

  lift(id: number): void {
    const wasLeading = this.#points.keys().next().value === id;
    this.#points.delete(id);
    if (wasLeading && !this.settings.seeks) this.#begin();
  }

  rest(): void {
    this.#tapped = 0;
    this.#begin();
  }

  next({ player }: Steered): InputBits {
    const { holds, second, steering, seeks, isAlwaysRelative } = this.settings;
    const { size } = this.#points;
    const pressed = this.#tapped | (size > 0 ? holds : 0) | (size > 1 ? second : 0);
    const leader = this.#leader;
    this.#tapped = 0;
    if (!leader) return pressed;

    const x = centreX(player);
    const y = centreY(player);
    const isRelative = !seeks && (!leader.isMouse || isAlwaysRelative);
    const landing = this.#landing ?? leader;
    const offset = (this.#offset ??= isRelative ? { x: x - landing.x, y: y - landing.y } : { x: 0, y: 0 });
    // What the finger went on past an edge is forgotten, so that the way back answers at once.
    if (isRelative && this.#across.isBlocked) offset.x = x - leader.x;
    if (isRelative && this.#down.isBlocked) offset.y = y - leader.y;
    const goalX = leader.x + offset.x;
    const goalY = steering === 'sideways' ? y : leader.y + offset.y;
    const drift = seeks ? 0 : DRIFT_SHARE;
    const across = this.#across.next(
      x,
      goalX,
      leader.unit,
      this.#down.isBlocked ? 0 : Math.abs(goalY - y) * drift,
    );
    const down = this.#down.next(
      y,
      goalY,
      leader.unit,
      this.#across.isBlocked ? 0 : Math.abs(goalX - x) * drift,
    );
    // Pressing on into an edge would slow the other axis down.
    const moves =
      across && down
        ? (this.#across.isBlocked ? 0 : across) | (this.#down.isBlocked ? 0 : down)
        : across | down;

    const hasArrived = (!across || this.#across.isBlocked) && (!down || this.#down.isBlocked);
    if (size === 0 && hasArrived) this.#begin();
    return pressed | moves | (seeks && moves ? holds : 0);
  }

  /** Starts afresh from the pointer that now leads, if there is one. */
  #begin(): void {
    // It is called in every tick of a replay, where an iterator would allocate.
    this.#landing = this.#leader =
      this.#points.size > 0 ? (this.#points.values().next().value as Touchpoint) : null;
    this.#offset = null;
    this.#across.stop();
    this.#down.stop();
  }
}
