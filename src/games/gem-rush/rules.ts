import { Body, distanceBetween, overlaps, type BodySnapshot } from '../../sim/body.js';
import { BITS, horizontal, vertical, type InputBits } from '../../sim/input.js';
import type { RulesOf } from '../../sim/options.js';
import { TICKS_PER_SECOND } from '../../sim/time.js';
import { World, type Rules, type WorldSetup } from '../../sim/world.js';
import { options } from './options.js';

type Options = RulesOf<typeof options>;

export const FIELD = { width: 720, height: 540 };
export const ARENA = { x: 40, y: 104, width: 640, height: 404 };
export const GEM_COLOURS = 6;
export const FACINGS = ['down', 'left', 'right', 'up'] as const;

const WALK_SPEED = 190;
const RUN_SPEED = 310;
const GEM_SIZE = 40;
/** How far from the player a gem appears. Each one collected pushes the next further, up to `farthest`. */
const REACH = { nearest: 130, perGem: 8, farthest: 290, spread: 130 };
const WARNING_SECONDS = 1;
const COUNTDOWN_SECONDS = 3;

export class Gem extends Body {
  colour = 0;
  ageInTicks = 0;
  /** It is about to move by itself. */
  isLeaving = false;

  override snapshot(): BodySnapshot & { colour: number; leaving: boolean } {
    return { ...super.snapshot(), colour: this.colour, leaving: this.isLeaving };
  }
}

export class GemWorld extends World<Options> {
  readonly player = new Body('player', 342, 420, 36, 48);
  readonly gem = new Gem('gem', 0, 0, GEM_SIZE, GEM_SIZE);
  facing: (typeof FACINGS)[number] = 'down';
  /** Pixels walked, which drive the walk cycle. */
  walked = 0;
  isRunning = false;

  constructor(setup: WorldSetup<Options>) {
    super(setup);
    this.level = null;
    this.#moveGem();
  }

  /** The share of its lifetime that the gem has used. */
  get gemAge(): number {
    return this.gem.ageInTicks / Math.round(this.options.gemLifetime * TICKS_PER_SECOND);
  }

  advance(input: InputBits): void {
    const { gem, secondsLeft } = this;
    this.#walk(input);
    gem.ageInTicks++;
    if (overlaps(this.player, gem)) {
      this.award(1, 'collect', gem);
      this.#moveGem();
    } else if (this.gemAge >= 1) {
      this.cue('vanish', gem);
      this.#moveGem();
    }
    gem.isLeaving = this.gemAge >= 1 - Math.min(0.5, WARNING_SECONDS / this.options.gemLifetime);

    if (!secondsLeft) this.end('timeup');
    else if (secondsLeft <= COUNTDOWN_SECONDS && Number.isInteger(secondsLeft))
      this.cue('countdown', this.player);
  }

  others(): Body[] {
    return [this.gem];
  }

  override details(): object {
    return { facing: this.facing, secondsLeft: this.secondsLeft };
  }

  #walk(input: InputBits): void {
    const across = horizontal(input);
    const down = vertical(input);
    this.isRunning = (input & BITS.action) !== 0;
    const pace = this.isRunning ? RUN_SPEED : WALK_SPEED;
    this.player.steer(input, pace * this.options.speed, ARENA);
    if (across) this.facing = across < 0 ? 'left' : 'right';
    else if (down) this.facing = down < 0 ? 'up' : 'down';
    if (across || down) this.walked += pace * this.elapsed;
  }

  /** From anywhere in the arena some corner is further than `farthest`, so the search always ends. */
  #moveGem(): void {
    const { gem, luck } = this;
    const nearest = Math.min(REACH.farthest, REACH.nearest + this.score * REACH.perGem);
    const oldPlace = { x: gem.x, y: gem.y, width: gem.width, height: gem.height };
    for (
      let distance = 0;
      distance < nearest || distance > nearest + REACH.spread || overlaps(gem, oldPlace);
    ) {
      gem.x = luck.integer(ARENA.x, ARENA.x + ARENA.width - GEM_SIZE);
      gem.y = luck.integer(ARENA.y, ARENA.y + ARENA.height - GEM_SIZE);
      distance = distanceBetween(gem, this.player);
    }
    gem.colour = (gem.colour + luck.integer(1, GEM_COLOURS - 1)) % GEM_COLOURS;
    gem.ageInTicks = 0;
    this.cue('appear', gem);
  }
}

export const rules: Rules<GemWorld, typeof options> = {
  name: 'gem-rush',
  revision: 1,
  options,
  World: GemWorld,
};
