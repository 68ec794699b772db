import type { Random } from '../../../../engine-rules.js';
import { stopsShots } from '../terrain.js';
import { Unit, type Arena } from '../unit.js';
import { Driven } from './driven.js';

/** Stands, and fires along its row or column. */
export class Turret extends Unit {
  readonly points = 10;

  protected think(arena: Arena): void {
    this.takeAim(arena, stopsShots, arena.plan.windUp);
  }
}

/** Drives until it has a shot. */
export class Hunter extends Driven {
  readonly points = 20;

  protected think(arena: Arena, luck: Random): void {
    const { windUp, driveSpeed } = arena.plan;
    if (!this.isOnTile || !this.takeAim(arena, stopsShots, windUp)) this.roam(arena, luck, driveSpeed);
  }
}
