import { horizontal, vertical, type InputBits } from './input.js';
import { clamp } from './math.js';
import { TICK_SECONDS, TICKS_PER_SECOND } from './time.js';

/** A rectangle by its top-left corner, in field pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A hit box and its velocity in pixels a real second. Games may add fields. */
export interface BodySnapshot extends Box {
  kind: string;
  vx: number;
  vy: number;
}

/** Boxes that only share an edge do not overlap. */
export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The first of `bodies` that is not gone and overlaps `box`. */
export function firstHit<Found extends Body>(box: Box, bodies: readonly Found[]): Found | undefined {
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i] as Found;
    if (!body.gone && overlaps(box, body)) return body;
  }
  return undefined;
}

export function distanceBetween(a: Box, b: Box): number {
  const across = centreX(a) - centreX(b);
  const down = centreY(a) - centreY(b);
  return Math.sqrt(across * across + down * down);
}

export function centreX(box: Box): number {
  return box.x + box.width / 2;
}

export function centreY(box: Box): number {
  return box.y + box.height / 2;
}

/** Removes in place and keeps the order, which the rules depend on. */
export function removeGone(bodies: Body[]): void {
  for (let i = bodies.length - 1; i >= 0; i--) if (bodies[i]?.gone) bodies.splice(i, 1);
}

export class Body implements BodySnapshot {
  vx = 0;
  vy = 0;
  /** Marks the body for `removeGone`, so that lists do not change while they are walked. */
  gone = false;

  constructor(
    readonly kind: string,
    public x: number,
    public y: number,
    public width: number,
    public height: number,
  ) {}

  move(): void {
    this.x += this.vx * TICK_SECONDS;
    this.y += this.vy * TICK_SECONDS;
  }

  /** Moves for one tick and takes that step as the velocity, which the view interpolates with. */
  moveTo(x: number, y: number): void {
    this.vx = (x - this.x) * TICKS_PER_SECOND;
    this.vy = (y - this.y) * TICKS_PER_SECOND;
    this.x = x;
    this.y = y;
  }

  /** Moves in one of eight directions, equally fast in each, and stays inside `area`. */
  steer(input: InputBits, pixelsPerSecond: number, area: Box): void {
    const across = horizontal(input);
    const down = vertical(input);
    const step = pixelsPerSecond * TICK_SECONDS * (across && down ? Math.SQRT1_2 : 1);
    this.moveTo(
      clamp(this.x + across * step, area.x, area.x + area.width - this.width),
      clamp(this.y + down * step, area.y, area.y + area.height - this.height),
    );
  }

  /** Adding 0 turns -0 into 0, which JSON cannot tell apart. */
  snapshot(): BodySnapshot {
    const { kind, x, y, width, height, vx, vy } = this;
    return { kind, x: x + 0, y: y + 0, width, height, vx: vx + 0, vy: vy + 0 };
  }
}
