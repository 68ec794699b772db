import { Flyer, type BodySnapshot, type Box } from '../../../engine-rules.js';

/** Time enough to see it, and to touch another place. */
export const WARNING_SECONDS = 1.2;

/** `startsIn` and `endsIn` are game seconds, and the pace is what it will move at, in pixels a game second. */
export interface HazardSnapshot extends BodySnapshot {
  startsIn: number;
  endsIn: number;
  paceX: number;
  paceY: number;
}

/** Something that trips the fox. It first lies still and harmless, as its own warning. */
export class Hazard extends Flyer {
  /** Game seconds since it became harmful. */
  age = -WARNING_SECONDS;

  constructor(
    kind: string,
    box: Box,
    readonly lifetime: number,
  ) {
    super(kind, box);
  }

  get isHarmful(): boolean {
    return this.age >= 0;
  }

  advance(elapsed: number): void {
    this.age += elapsed;
    if (this.age >= this.lifetime) this.gone = true;
    else if (this.isHarmful) this.roam(elapsed);
  }

  override snapshot(): HazardSnapshot {
    const { age, lifetime, paceX, paceY } = this;
    const startsIn = Math.max(0, -age);
    return Object.assign(super.snapshot(), { startsIn, endsIn: lifetime - age, paceX, paceY });
  }

  protected roam(elapsed: number): void {
    this.moveBy(this.paceX * elapsed, this.paceY * elapsed);
  }
}
