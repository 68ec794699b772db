import {
  Body,
  centreX,
  centreY,
  overlaps,
  type Box,
  type Buttons,
  type Chain,
  type WorldSetup,
} from '../../../engine-rules.js';
import { TILE } from '../field.js';
import { MAX_RATE, type Options } from '../options.js';
import { EVEN_HANDED } from '../side-rule.js';
import { hasColumn } from '../terrain.js';
import { TileWorld } from '../tile-world.js';

/** Pixels a second at speed 1. A mode scrolls at 0.8 of this at most, which leaves time for each of the lane's shifts. */
export const PLAYER_PACE = 300;
/** The side of the square around the player that takes rewards, whatever the hit box. */
export const REACH = 70;
const RAMP_STEPS = 3;

/** What the modes share: a quicker player, a chain, and obstacles that give way in a crash. */
export abstract class FlightWorld extends TileWorld {
  abstract readonly chain: Chain;
  protected readonly reach: Box = { x: 0, y: 0, width: REACH, height: REACH };

  constructor(setup: WorldSetup<Options>) {
    super(setup, EVEN_HANDED);
  }

  override details(): { safe: boolean; multiplier: number } {
    return { safe: this.safety > 0, multiplier: this.chain.multiplier };
  }

  /** Scrolls, and moves the player. */
  protected fly(input: Buttons): void {
    this.chain.advance(this.elapsed);
    this.scrollOn();
    this.steer(input, PLAYER_PACE, this.playerArea);
    this.reach.x = centreX(this.player) - REACH / 2;
    this.reach.y = centreY(this.player) - REACH / 2;
  }

  protected rateAfter(steps: number): number {
    const { obstacleRate, obstacleRamp } = this.options;
    return obstacleRate && Math.min(MAX_RATE, obstacleRate + Math.min(RAMP_STEPS, steps) * obstacleRamp);
  }

  /** Awards points times the multiplier, as one more link of the chain. */
  protected awardLink(points: number, body: Body, cue: string): void {
    const { chain } = this;
    this.award(points * chain.multiplier, body, cue);
    if (chain.extend()) this.cue('chain', this.player, chain.multiplier);
  }

  /** Removes the obstacles that a box touches. A crash must never leave the player inside one. */
  protected clearObstacles(box: Box): void {
    const { rows } = this;
    for (let index = 0; index < rows.length; index++) {
      for (let column = 0; column < this.columns; column++) {
        const tile = { x: column * TILE, y: (index - 1) * TILE + this.scroll, width: TILE, height: TILE };
        if (!hasColumn(rows[index] ?? 0, column) || !overlaps(tile, box)) continue;
        rows[index] = (rows[index] ?? 0) & ~(1 << column);
        this.cue('crumble', tile);
      }
    }
  }
}
