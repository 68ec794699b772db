import { Unit, type Arena } from '../unit.js';

const EXTRA_RELOAD = 2;

/** Lobs shells over everything, at where the player stands. */
export class Mortar extends Unit {
  readonly points = 30;

  protected think(arena: Arena): void {
    if (this.reload > 0 || !arena.hazards.shell()) return;
    this.reload = arena.plan.reload + EXTRA_RELOAD;
    arena.signal('lob', this);
  }
}
