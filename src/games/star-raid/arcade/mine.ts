import { distanceBetween } from '../../../engine-rules.js';
import { burst } from './attacks.js';
import { Enemy, type Battle } from './enemy.js';

export const BLAST_RADIUS = 140;
const BLAST_SECONDS = 0.18;
const PACE = 130;

/** Bursts into shots if it is left alone. Shot first, it takes its neighbours with it. */
export class Mine extends Enemy {
  constructor(x: number, y: number, fuse: number) {
    super('mine', x, y);
    this.armWith(burst, fuse).head(-PACE, 0);
  }

  override fall(battle: Battle): void {
    super.fall(battle);
    for (const other of battle.enemies)
      if (other.kind === 'enemy' && distanceBetween(this, other) < BLAST_RADIUS) other.doomIn(BLAST_SECONDS);
  }
}
