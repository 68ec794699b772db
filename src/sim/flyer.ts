import { Body, centreX, centreY, distanceBetween, overlaps, type Box } from './body.js';

/** A body with a course of its own. Its pace is in pixels a second at speed 1, so `speed` applies at once. */
export class Flyer extends Body {
  paceX = 0;
  paceY = 0;

  /** Makes one with its centre on the centre of `origin`. */
  static from(origin: Box, kind: string, width: number, height: number): Flyer {
    return new Flyer(kind, centreX(origin) - width / 2, centreY(origin) - height / 2, width, height);
  }

  head(paceX: number, paceY: number): this {
    this.paceX = paceX;
    this.paceY = paceY;
    return this;
  }

  aimAt(target: Box, pace: number): this {
    const share = pace / (distanceBetween(this, target) || 1);
    return this.head(
      (centreX(target) - centreX(this)) * share || -pace,
      (centreY(target) - centreY(this)) * share,
    );
  }

  /** Flies for one tick, and is gone once it has left `area`. */
  fly(speed: number, area: Box): void {
    this.vx = this.paceX * speed;
    this.vy = this.paceY * speed;
    this.move();
    if (!overlaps(this, area)) this.gone = true;
  }
}
