import { Body } from './body.js';
import { centreX, centreY, distanceBetween, overlaps, type Box } from './box.js';

/** A body with a course of its own. Its pace is in pixels a second at speed 1, so `speed` applies at once. */
export class Flyer extends Body {
  paceX = 0;
  paceY = 0;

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
