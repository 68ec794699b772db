import type { BodySnapshot } from './body.js';
import type { InputBits } from './input.js';
import { findOption, isRule, type RuleValues } from './options.js';
import { Recorder } from './recorder.js';
import type { Outcome, Rules, TickEvent, World, WorldSetup } from './world.js';

/** A run at one tick, as plain JSON data. Games may add fields. */
export interface Snapshot {
  tick: number;
  score: number;
  level: number | null;
  livesLeft: number | null;
  outcome: Outcome | null;
  options: RuleValues;
  bodies: BodySnapshot[];
}

/** One game from its first tick to its outcome, recorded as it goes. */
export class Run<State extends World = World> {
  readonly world: State;
  readonly seed: string;
  readonly #rules: Rules<State>;
  readonly #options: RuleValues;
  readonly #recorder: Recorder;
  #finalReplay: string | null = null;

  constructor(rules: Rules<State>, seed: string, options: RuleValues, revision: number = rules.revision) {
    this.seed = seed;
    this.#rules = rules;
    this.#options = { ...options };
    this.#recorder = new Recorder({ game: rules.name, revision, seed, options: { ...options } });
    this.world = new rules.World({ seed, revision, options: this.#options } as WorldSetup<never>);
  }

  /** Plays one tick. The list that it returns is reused by the next. */
  step(input: InputBits): readonly TickEvent[] {
    const { world } = this;
    if (world.events.length > 0) world.events.length = 0;
    if (world.outcome) return world.events;
    this.#recorder.record(input);
    world.tick++;
    if (world.safety > 0) world.safety = Math.max(0, world.safety - world.elapsed);
    world.advance(input);
    world.checkTarget();
    return world.events;
  }

  /** Applies a valid value from the next tick on. Options that cannot change mid-run are passed over. */
  change(name: string, value: unknown): void {
    const option = findOption(this.#rules.options, name);
    if (!isRule(option) || option.rule === 'next-run' || this.world.outcome) return;
    this.#options[name] = value as number;
    this.#recorder.change(name, value as number);
  }

  snapshot(): Snapshot {
    const { world } = this;
    const { tick, score, level, livesLeft, outcome } = world;
    const bodies = [world.player, ...world.others()].map((body) => body.snapshot());
    if (outcome) for (const body of bodies) body.vx = body.vy = 0;
    return {
      tick,
      score,
      level,
      livesLeft,
      outcome,
      options: { ...this.#options },
      bodies,
      ...world.details(),
    };
  }

  replay(): string | null {
    const { outcome } = this.world;
    if (!outcome) return this.#recorder.encode(false);
    return (this.#finalReplay ??= this.#recorder.encode(outcome === 'stopped'));
  }
}
