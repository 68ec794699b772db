import {
  Body,
  centredOn,
  distanceBetween,
  overlaps,
  removeGone,
  type BodySnapshot,
  type Box,
} from '../../../engine-rules.js';
import { BLOCK, CELL, TANK_SIZE } from '../grid.js';

export const SHELL = { width: 5 * BLOCK, height: 5 * BLOCK };
/** On top of a gun's wind-up, since there is further to drive: out of a beam, along a road and round a corner. */
const EXTRA_WARNING = { shell: 0.8, beam: 1 };
const MINE_SECONDS = 9;
/** From the player and from each other, so that mines never shut both ends of a lane. */
const MINE_SPACING = 2.5 * TANK_SIZE;

/** Something that lasts for a time. */
export class Timed extends Body {
  secondsLeft: number;

  constructor(
    kind: string,
    breed: string | undefined,
    box: Box,
    readonly seconds: number,
  ) {
    super(kind, { ...box, breed });
    this.secondsLeft = seconds;
  }

  /** Says whether its time is up, after which it is gone. */
  expires(elapsed: number): boolean {
    this.secondsLeft -= elapsed;
    return (this.gone = this.secondsLeft <= 0);
  }

  override snapshot(): BodySnapshot & { secondsLeft: number } {
    return Object.assign(super.snapshot(), { secondsLeft: this.secondsLeft });
  }
}

/** What hazards know of the battle, and do in it. */
export interface Ground {
  readonly player: Box;
  readonly enemies: readonly (Body & { readonly isRushing: boolean })[];
  readonly plan: { readonly windUp: number };
  readonly elapsed: number;
  signal(cue: string, at: Box): void;
  /** Breaks a brick or sets off a keg. Other walls stand. */
  smash(x: number, y: number): void;
  damage(enemy: Body, amount: number): void;
  hurtPlayer(cause: string): void;
}

/** Ground to keep off: marks where a strike will fall, and mines. Shots pass over both. */
export class Hazards {
  readonly strikes: Timed[] = [];
  readonly mines: Timed[] = [];
  /** Where the latest strike fell. */
  landed: Box = { x: 0, y: 0, ...CELL };

  constructor(private readonly arena: Ground) {}

  /** There is one strike or charge at a time, so that the way out of it is never into another. */
  get isBusy(): boolean {
    const { enemies } = this.arena;
    for (let i = 0; i < enemies.length; i++) if (enemies[i]?.isRushing) return true;
    return this.strikes.length > 0;
  }

  /** Says whether it marked the ground. */
  strike(breed: 'shell' | 'beam', box: Box): boolean {
    if (this.isBusy) return false;
    const strike = new Timed('strike', breed, box, this.arena.plan.windUp + EXTRA_WARNING[breed]);
    this.strikes.push(strike);
    this.arena.signal('warning', strike);
    return true;
  }

  shell(): boolean {
    return !this.isBusy && this.strike('shell', centredOn(this.arena.player, SHELL));
  }

  mine(under: Box): void {
    const isNear = (other: Box): boolean => distanceBetween(under, other) < MINE_SPACING;
    if (isNear(this.arena.player) || this.mines.some(isNear)) return;
    this.mines.push(new Timed('mine', undefined, centredOn(under, CELL), MINE_SECONDS));
  }

  advance(): void {
    const { arena, strikes, mines } = this;
    const strike = strikes[0];
    if (strike?.expires(arena.elapsed)) this.#land(strike);
    for (let i = 0; i < mines.length; i++) {
      const mine = mines[i] as Timed;
      if (mine.expires(arena.elapsed) || !overlaps(mine, arena.player)) continue;
      mine.gone = true;
      arena.signal('impact', mine);
      arena.hurtPlayer('mine');
    }
    removeGone(strikes);
    removeGone(mines);
  }

  clear(): void {
    this.strikes.length = this.mines.length = 0;
  }

  #land(strike: Timed): void {
    const { arena } = this;
    this.landed = strike;
    arena.signal(strike.breed === 'beam' ? 'zap' : 'bomb', strike);
    for (let y = strike.y; y < strike.y + strike.height; y += BLOCK)
      for (let x = strike.x; x < strike.x + strike.width; x += BLOCK) arena.smash(x, y);
    for (const enemy of arena.enemies)
      if (enemy.kind === 'enemy' && overlaps(strike, enemy)) arena.damage(enemy, 1);
    if (overlaps(strike, arena.player)) arena.hurtPlayer('strike');
  }
}
