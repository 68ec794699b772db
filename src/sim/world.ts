import { centreX, centreY, type Body, type Box } from './body.js';
import type { InputBits } from './input.js';
import type { OptionTable } from './options.js';
import { Random } from './random.js';
import { TICK_SECONDS, TICKS_PER_SECOND } from './time.js';

export type Outcome = 'won' | 'lost' | 'timeup' | 'stopped';

export type TickEvent =
  | { type: 'score'; score: number; points: number }
  | { type: 'crash'; score: number; cause: string; livesLeft: number }
  | { type: 'level'; level: number };

export interface WorldOptions {
  speed: number;
  targetScore: number;
  lives?: number;
  duration?: number;
}

export interface WorldSetup<Options = WorldOptions> {
  seed: string;
  options: Options;
  /** The revision of the rules to play by. It is older than the current one only for an old replay. */
  revision: number;
}

/** Something worth a sound or an effect happened at this spot, and won these points. */
export type CueListener = (name: string, x: number, y: number, points: number) => void;

/** All that the engine knows of a game, apart from its looks. */
export interface Rules<State extends World = World, Table extends OptionTable = OptionTable> {
  name: string;
  /** Goes up with every change of play, while `World` keeps the old behaviour for older revisions. */
  revision: number;
  options: Table;
  World: new (setup: WorldSetup<never>) => State;
}

/** The state of one run. A game extends it and sees nothing but input, options and the two generators. */
export abstract class World<Options extends WorldOptions = WorldOptions> {
  tick = 0;
  score = 0;
  level: number | null = 1;
  livesLeft: number | null;
  outcome: Outcome | null = null;
  /** Game seconds of safety left after a crash. */
  safety = 0;
  readonly options: Options;
  readonly events: TickEvent[] = [];
  onCue: CueListener | null = null;
  /** For the course alone, so that play cannot change it. */
  protected readonly course: Random;
  /** For whatever depends on how the run is played. */
  protected readonly luck: Random;
  abstract readonly player: Body;

  constructor({ seed, options }: WorldSetup<Options>) {
    this.options = options;
    this.livesLeft = options.lives ?? null;
    this.course = new Random(`course:${seed}`);
    this.luck = new Random(`luck:${seed}`);
  }

  /** Plays one tick. `tick` already counts it. */
  abstract advance(input: InputBits): void;

  /** Every body but the player, for snapshots. */
  abstract others(): Body[];

  /** The fields that this game adds to a snapshot. */
  details(): object {
    return {};
  }

  get seconds(): number {
    return this.tick / TICKS_PER_SECOND;
  }

  get secondsLeft(): number | null {
    const { duration } = this.options;
    if (duration === undefined) return null;
    return Math.max(0, Math.round(duration * TICKS_PER_SECOND) - this.tick) / TICKS_PER_SECOND;
  }

  /** Game seconds in one tick: what timers that follow `speed` count down by. */
  get elapsed(): number {
    return TICK_SECONDS * this.options.speed;
  }

  /** The first outcome stands. */
  end(outcome: Outcome): void {
    this.outcome ??= outcome;
  }

  protected cue(name: string, at: Box, points = 0): void {
    this.onCue?.(name, centreX(at), centreY(at), points);
  }

  protected award(points: number, cue: string, at: Box): void {
    if (this.outcome) return;
    this.score += points;
    this.events.push({ type: 'score', score: this.score, points });
    this.cue(cue, at, points);
    this.checkTarget();
  }

  checkTarget(): void {
    const { targetScore } = this.options;
    if (targetScore > 0 && this.score >= targetScore) this.end('won');
  }

  /** Costs a life, unless the player is still safe from the last crash. Says whether it counted. */
  protected crash(cause: string, safeSeconds: number): boolean {
    if (this.safety > 0 || this.outcome) return false;
    const livesLeft = (this.livesLeft ?? 1) - 1;
    this.livesLeft = livesLeft;
    this.events.push({ type: 'crash', score: this.score, cause, livesLeft });
    this.cue('crash', this.player);
    if (livesLeft > 0) this.safety = safeSeconds;
    else this.end('lost');
    return true;
  }

  protected levelUp(): void {
    if (this.outcome) return;
    this.level = (this.level ?? 0) + 1;
    this.events.push({ type: 'level', level: this.level });
    this.cue('level', this.player);
  }
}
