import type { Random } from '../../../../engine-rules.js';
import { TANK_SIZE } from '../../grid.js';
import type { Arena } from '../unit.js';
import { Driven } from './driven.js';

const EXTRA_SPEED = 1.5;
const FAVOURITE_DISTANCE = 5 * TANK_SIZE;

/** Has no gun. It circles the player, and leaves mines on the roads. */
export class Miner extends Driven {
  readonly points = 50;

  protected think(arena: Arena, luck: Random): void {
    const hasMoved = this.roam(arena, luck, arena.plan.driveSpeed + EXTRA_SPEED);
    if (hasMoved && this.isOnTile) arena.hazards.mine(this);
  }

  protected override dislike(across: number, down: number): number {
    return Math.abs(across + down - FAVOURITE_DISTANCE);
  }
}
