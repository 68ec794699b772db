import type { InputBits } from './input.js';
import { newSeed } from './new-seed.js';
import type { OptionStore } from './option-store.js';
import { ruleValues } from './options.js';
import { askPilot, type Pilot } from './pilot.js';
import { Playback } from './playback.js';
import { decodeReplay } from './replay-format.js';
import { Run } from './run.js';
import {
  EventQueue,
  type Phase,
  type ReportProblem,
  type SessionEvent,
  type Source,
} from './session-events.js';
import type { Outcome, Rules, World } from './world.js';

/** `asked` waits for `resume()`. A pilot or a replay goes on by itself after the other two. */
export type PauseReason = 'asked' | 'interrupted' | 'autostart';

export interface SessionHost {
  /** Whether the page lets a new run begin. */
  mayStart(): boolean;
  /** Called at once for every new run and every change of phase, before the events that tell of it. */
  changed(): void;
  readInput(): InputBits;
  /** Returns the best result, with this run counted if a person played all of it. */
  finished(world: World, source: Source): number;
  deliver(event: SessionEvent): void;
  report: ReportProblem;
}

/** The life of one element without its DOM: the phase, the run, who plays it, and the order of events. */
export class Session {
  phase: Phase = 'ready';
  pauseReason: PauseReason | null = null;
  pilot: Pilot | null = null;
  readonly #rules: Rules;
  readonly #options: OptionStore;
  readonly #host: SessionHost;
  readonly #events: EventQueue;
  #run: Run | null = null;
  #playback: Playback | null = null;
  /** Drawn ahead, so that the title shows the field that will be played. */
  #nextSeed = newSeed();
  #wasPiloted = false;
  #isAskingToStart = false;

  constructor(rules: Rules, options: OptionStore, host: SessionHost) {
    this.#rules = rules;
    this.#options = options;
    this.#host = host;
    this.#events = new EventQueue(host.deliver);
  }

  /** In `ready`, the opening field. */
  get run(): Run {
    return (this.#run ??= this.#newRun());
  }

  get source(): Source {
    return this.#playback ? 'replay' : this.pilot ? 'pilot' : 'player';
  }

  get isRunning(): boolean {
    return this.phase === 'playing' || this.phase === 'paused';
  }

  optionChanged(name: string): void {
    const { values } = this.#options;
    if (this.phase === 'ready') this.#run = null;
    else if (!this.#playback) this.run.change(name, values[name]);
    if (values.disabled) this.interrupt();
  }

  start(pauseReason: PauseReason | null = null): void {
    if (this.isRunning || this.#isAskingToStart) return;
    this.#isAskingToStart = true;
    const isAllowed = this.#host.mayStart();
    this.#isAskingToStart = false;
    if (!isAllowed || this.isRunning) return;
    const run = this.#newRun();
    this.#nextSeed = newSeed();
    this.#begin(run, null, pauseReason);
  }

  /** Says whether the replay could be shown. If not, the current run is left as it is. */
  watch(replay: unknown): boolean {
    let playback: Playback;
    try {
      playback = new Playback(decodeReplay(replay), this.#rules);
    } catch (refusal) {
      this.#host.report('replay', (refusal as Error).message);
      return false;
    }
    this.#begin(playback.run, playback, null);
    return true;
  }

  pause(): void {
    if (this.isRunning) this.#setPause('asked');
  }

  resume(): void {
    if (this.phase === 'paused' && !this.#options.values.disabled) this.#setPause(null);
  }

  /** Pauses for a reason outside the game, such as a hidden tab. */
  interrupt(): void {
    if (this.phase === 'playing') this.#setPause('interrupted');
  }

  /** The interruption is over. A person resumes for themselves. */
  carryOn(): void {
    if (this.pauseReason !== 'asked' && this.source !== 'player') this.resume();
  }

  stop(): void {
    if (!this.isRunning) return;
    this.run.world.end('stopped');
    this.#finish('stopped');
  }

  reset(): void {
    if (this.phase === 'ready') return;
    this.#run = this.#playback = this.pauseReason = null;
    this.#enter('ready');
    this.#events.flush();
  }

  tick(): void {
    const { run } = this;
    const playback = this.#playback;
    const input = playback ? 0 : this.#nextInput();
    // A pilot is the page's code, and may have called any method.
    if (this.phase !== 'playing' || run !== this.#run) return;

    const events = playback ? playback.step() : run.step(input);
    if (playback?.isFinished) run.world.end('stopped');
    if (events.length > 0) {
      for (const { type, ...detail } of events) {
        this.#events.add({ type, detail: { ...detail, source: this.source } } as SessionEvent);
      }
    }
    if (run.world.outcome) this.#finish(run.world.outcome);
    else this.#events.flush();
  }

  /** Sends an event of the host's own, in order with the rest. */
  emit(event: SessionEvent): void {
    this.#events.add(event);
    this.#events.flush();
  }

  #nextInput(): InputBits {
    const pressed = this.#host.readInput();
    if (!this.pilot) return pressed;
    this.#wasPiloted = true;
    try {
      return askPilot(this.pilot, this.run.snapshot());
    } catch (error) {
      this.pilot = null;
      this.#host.report(
        'pilot',
        `The pilot was removed: ${error instanceof Error ? error.message : 'it threw'}`,
      );
      return pressed;
    }
  }

  #newRun(): Run {
    const { values } = this.#options;
    return new Run(this.#rules, values.seed ?? this.#nextSeed, ruleValues(this.#rules.options, values));
  }

  #begin(run: Run, playback: Playback | null, pauseReason: PauseReason | null): void {
    this.#run = run;
    this.#playback = playback;
    this.#wasPiloted = false;
    this.#setPause(pauseReason ?? (this.#options.values.disabled ? 'interrupted' : null));
  }

  #setPause(reason: PauseReason | null): void {
    this.pauseReason = reason;
    this.#enter(reason ? 'paused' : 'playing');
    this.#events.flush();
  }

  #finish(outcome: Outcome): void {
    const { run } = this;
    const { score, level, seconds } = run.world;
    const source = this.#wasPiloted ? 'pilot' : this.source;
    const best = this.#host.finished(run.world, source);
    this.pauseReason = null;
    this.#enter('over');
    this.emit({
      type: 'gameover',
      detail: { score, best, level, outcome, seconds, seed: run.seed, replay: run.replay(), source },
    });
  }

  #enter(phase: Phase): void {
    const previous = this.phase;
    this.phase = phase;
    if (phase !== previous) this.#events.add({ type: 'phasechange', detail: { phase, previous } });
    this.#host.changed();
  }
}
