import { toBits, type Input } from './input.js';
import { newSeed } from './new-seed.js';
import { ruleValues } from './options.js';
import { Run, type Snapshot } from './run.js';
import { readStrictly } from './strict-options.js';
import type { Rules, TickEvent } from './world.js';

/** A run that a program drives, with no DOM. */
export class Game<Options extends object = object> {
  readonly #rules: Rules;
  readonly #run: Run;

  constructor(rules: Rules, options?: Options) {
    const values = readStrictly(rules, options);
    this.#rules = rules;
    this.#run = new Run(rules, String(values.seed ?? newSeed()), ruleValues(rules.options, values));
  }

  get seed(): string {
    return this.#run.seed;
  }

  /** Ticks played so far. A tick is 10 ms. */
  get tick(): number {
    return this.#run.world.tick;
  }

  get score(): number {
    return this.#run.world.score;
  }

  get over(): boolean {
    return this.#run.world.outcome !== null;
  }

  /** Plays one tick and returns its events. After the end it does nothing. */
  step(input?: Input): TickEvent[] {
    return [...this.#run.step(toBits(input))];
  }

  /** Changes options mid-run, as attributes do on an element. Next-run options are left as they are. */
  setOptions(options: Options): void {
    for (const [name, value] of Object.entries(readStrictly(this.#rules, options)))
      this.#run.change(name, value);
  }

  /** Ends the run with the outcome `stopped`. */
  stop(): void {
    this.#run.world.end('stopped');
  }

  snapshot(): Snapshot {
    return this.#run.snapshot();
  }

  /** The run so far, or `null` past 2 hours or 1,000,000 characters. */
  replay(): string | null {
    return this.#run.replay();
  }
}
