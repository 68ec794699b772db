import { centreX, centreY, wave, type Box, type Random } from '../../../engine-rules.js';
import { Hazard } from './hazard.js';
import { spotIn, squareAt } from './places.js';
import type { Item } from './prize.js';

const SIZE = 24;
/** Its pace is along each axis, and in all less than the fox's walk. */
const WISP = { pace: 85, seconds: 7 };
export const GUARDS = { radius: 78, turnsASecond: 0.2, places: [0, 1 / 4, 2 / 4, 3 / 4] };

/** A flame that drifts on a slant, and bounces off the walls. */
export class Wisp extends Hazard {
  constructor(
    private readonly arena: Box,
    random: Random,
  ) {
    const { x, y } = spotIn(arena, random, 2 * SIZE);
    super('flame', squareAt(x, y, SIZE), WISP.seconds);
    this.head(x < centreX(arena) ? WISP.pace : -WISP.pace, y < centreY(arena) ? WISP.pace : -WISP.pace);
  }

  protected override roam(elapsed: number): void {
    const { arena, x, y } = this;
    if (x < arena.x) this.paceX = WISP.pace;
    if (y < arena.y) this.paceY = WISP.pace;
    if (x + SIZE > arena.x + arena.width) this.paceX = -WISP.pace;
    if (y + SIZE > arena.y + arena.height) this.paceY = -WISP.pace;
    super.roam(elapsed);
  }
}

const orbitX = (crown: Box, turn: number): number => centreX(crown) + wave(turn + 1 / 4) * GUARDS.radius;
const orbitY = (crown: Box, turn: number): number => centreY(crown) + wave(turn) * GUARDS.radius;

/** A flame that circles the crown, and goes out with it, so that the way back is free. */
export class Guard extends Hazard {
  constructor(
    readonly crown: Item,
    private readonly firstTurn: number,
  ) {
    super('flame', squareAt(orbitX(crown, firstTurn), orbitY(crown, firstTurn), SIZE), crown.lifetime);
  }

  override advance(elapsed: number): void {
    super.advance(elapsed);
    this.gone ||= this.crown.gone;
  }

  protected override roam(elapsed: number): void {
    const turn = this.firstTurn + this.age * GUARDS.turnsASecond;
    const across = orbitX(this.crown, turn) - centreX(this);
    const down = orbitY(this.crown, turn) - centreY(this);
    this.head(across / elapsed, down / elapsed).moveBy(across, down);
  }
}
