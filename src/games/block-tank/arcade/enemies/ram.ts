import { overlaps, type Random } from '../../../../engine-rules.js';
import { BLOCK } from '../../grid.js';
import { stopsRams } from '../terrain.js';
import type { Arena, UnitSnapshot } from '../unit.js';
import { Driven } from './driven.js';

/** A shot cannot answer a charge, so it gives longer warning than a gun. */
const EXTRA_WIND_UP = 0.5;
const CHARGE_BLOCKS_PER_SECOND = 24;
const DAZED_SECONDS = 2.2;

/** Has a plough that stops shots, and charges through bricks and other enemies. Where it stops it is dazed. */
export class Ram extends Driven {
  readonly points = 40;
  isCharging = false;

  override get isRushing(): boolean {
    return this.isCharging || this.windUp > 0;
  }

  override get isArmoured(): boolean {
    return this.reload <= 0;
  }

  override snapshot(): UnitSnapshot & { charging: boolean } {
    return Object.assign(super.snapshot(), { charging: this.isCharging });
  }

  protected think(arena: Arena, luck: Random): void {
    const { windUp, driveSpeed } = arena.plan;
    if (this.isCharging) this.#charge(arena);
    else if (!this.isArmoured) return;
    else if (this.isOnTile && !arena.hazards.isBusy && this.takeAim(arena, stopsRams, windUp + EXTRA_WIND_UP))
      arena.signal('warning', this);
    else this.roam(arena, luck, driveSpeed);
  }

  protected override attack(arena: Arena): void {
    this.isCharging = true;
    arena.signal('charge', this);
  }

  #charge(arena: Arena): void {
    this.travel(CHARGE_BLOCKS_PER_SECOND * arena.options.speed);
    this.stride += CHARGE_BLOCKS_PER_SECOND * arena.elapsed;
    if (this.stride < 1) return;
    this.stride--;
    this.#plough(arena);
    if (arena.drive(this)) return;
    this.isCharging = false;
    this.reload = DAZED_SECONDS;
    arena.signal('impact', this);
  }

  /** Wrecks what stands on the next step. */
  #plough(arena: Arena): void {
    const ahead = {
      x: this.x + Math.sign(this.vx) * BLOCK,
      y: this.y + Math.sign(this.vy) * BLOCK,
      width: this.width,
      height: this.height,
    };
    for (let y = ahead.y; y < ahead.y + ahead.height; y += BLOCK)
      for (let x = ahead.x; x < ahead.x + ahead.width; x += BLOCK) arena.smash(x, y);
    for (const other of arena.enemies)
      if (other !== this && other.kind === 'enemy' && overlaps(ahead, other)) arena.damage(other, 1);
    if (overlaps(ahead, arena.player)) arena.hurtPlayer('enemy');
  }
}
