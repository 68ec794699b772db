import { Body, World, type Buttons } from '../../engine-rules.js';
import { arenaOf, startOf } from './layout.js';
import type { Options } from './options.js';

export const GEM_COLOURS = 6;
export const FACINGS = ['down', 'left', 'right', 'up'] as const;
export type Facing = (typeof FACINGS)[number];

export const RUN_SPEED = 310;
const WALK_SPEED = 190;
const STEP_PIXELS = 22;

/** What every mode has: a fox that walks or runs in the court. */
export abstract class FoxWorld extends World<Options> {
  readonly player = new Body('player', startOf(this.field));
  readonly arena = arenaOf(this.field);
  facing: Facing = 'down';
  isRunning = false;
  #pixelsWalked = 0;

  /** Steps taken, which drive the walk cycle. */
  get steps(): number {
    return Math.floor(this.#pixelsWalked / STEP_PIXELS);
  }

  get isMoving(): boolean {
    return this.player.vx !== 0 || this.player.vy !== 0;
  }

  protected walk(input: Buttons): void {
    const { x: across, y: down } = input;
    this.isRunning = input.action;
    const pace = this.isRunning ? RUN_SPEED : WALK_SPEED;
    this.steer(input, pace, this.arena);
    if (across) this.facing = across < 0 ? 'left' : 'right';
    else if (down) this.facing = down < 0 ? 'up' : 'down';
    if (across || down) this.#pixelsWalked += pace * this.elapsed;
  }

  /** Beeps at each of the last `seconds`. */
  protected countDown(seconds: number): void {
    const { secondsLeft } = this;
    if (!secondsLeft) this.end('timeup');
    else if (secondsLeft <= seconds && Number.isInteger(secondsLeft)) this.cue('countdown');
  }
}
