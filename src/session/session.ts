import type { Orientation } from '../core/common-options.js';
import type { InputSource, Source } from '../core/input-source.js';
import { hasMode } from '../core/modes.js';
import type { Pilot } from '../core/pilot.js';
import { messageOf } from '../core/quote.js';
import type { Rules } from '../core/rules.js';
import { TICKS_PER_SECOND } from '../core/time.js';
import { decodeReplay } from '../replay/format.js';
import { Playback } from '../replay/playback.js';
import { RecordedRun } from '../replay/recorded-run.js';
import { Attempt } from './attempt.js';
import { BestStore, UNSTORED, type TextStorage } from './best-store.js';
import { Best } from './best.js';
import type { ProblemCode, SessionEvent } from './events.js';
import { Gate } from './gate.js';
import { Messenger } from './messenger.js';
import { OptionStore } from './option-store.js';
import { Person } from './person.js';
import { nextStatus, phaseOf, type Command, type Phase, type Status } from './phases.js';
import { PilotSource } from './pilot-source.js';
import { Planner } from './planner.js';
import { RestartLock } from './restart-lock.js';
import type { Subscriber } from './subscribers.js';
import { UNKNOWN_SURROUNDINGS, type Surroundings } from './surroundings.js';

/** All that a session needs from the page around it. */
export interface Page {
  /** Says whether the event went uncancelled. */
  dispatch: (event: SessionEvent) => boolean;
  storage: TextStorage;
  reportError(error: unknown): void;
}

/** The one state of an element, with no DOM. Its methods are the commands, and subscribers hear what follows. */
export class Session {
  readonly rules: Rules;
  readonly options: OptionStore;
  readonly best: Best;
  readonly planner: Planner;
  readonly gate: Gate;
  readonly person = new Person();
  readonly restartLock = new RestartLock();
  readonly #page: Page;
  readonly #news: Messenger;
  #surroundings = UNKNOWN_SURROUNDINGS;
  #status: Status = 'ready';
  #showsHelp = false;
  #attempt: Attempt | null = null;
  #pilot: PilotSource | null = null;
  #isAskingToStart = false;

  constructor(rules: Rules, page: Page) {
    this.rules = rules;
    this.#page = page;
    this.#news = new Messenger(page.dispatch, () => this.#surroundings.isConnected);
    this.options = new OptionStore(rules, (name) => this.#optionChanged(name));
    this.planner = new Planner(rules, this.options, {
      isUpright: () => this.#surroundings.isUpright,
      hasPilot: () => this.#pilot !== null,
    });
    this.gate = new Gate((failure) => {
      if (failure) this.report('option', messageOf(failure));
      this.options.refresh();
      this.#forgetOpening();
      this.#news.subscribers.tell('codeArrived');
      this.notify();
    });
    this.best = new Best(new BestStore(page.storage, (message) => this.report('storage', message)), () => {
      const { storageKey } = this.options.values;
      const { mode } = this;
      const game = mode === 'classic' ? rules.tag : `${rules.tag}.${mode}`;
      return storageKey === null ? UNSTORED + game : `${game}:${storageKey}`;
    });
  }

  /** Returns a function that ends the subscription. */
  subscribe(subscriber: Subscriber): () => void {
    return this.#news.subscribers.add(subscriber);
  }

  get status(): Status {
    return this.#status;
  }

  get phase(): Phase {
    return phaseOf(this.#status);
  }

  get isRunning(): boolean {
    return this.phase === 'playing' || this.phase === 'paused';
  }

  /** In `ready`, the opening field. */
  get attempt(): Attempt {
    return (this.#attempt ??= this.planner.plan());
  }

  get run(): RecordedRun {
    return this.attempt.run;
  }

  /** Of the run that shows. */
  get mode(): string {
    return this.#attempt?.run.mode ?? this.planner.mode;
  }

  get orientation(): Orientation {
    return this.attempt.orientation;
  }

  /** Who is at the controls now. */
  get source(): Source {
    return this.#input.kind;
  }

  get surroundings(): Readonly<Surroundings> {
    return this.#surroundings;
  }

  get showsHelp(): boolean {
    return this.#showsHelp;
  }

  get pilot(): Pilot | null {
    return this.#pilot?.pilot ?? null;
  }

  setPilot(pilot: Pilot | null): void {
    const onFailure = (cause: string): void => {
      this.#pilot = null;
      this.report('pilot', `The pilot was removed: ${cause}`);
    };
    this.#pilot = pilot && new PilotSource(pilot, onFailure);
    if (this.planner.nextRun) this.#forgetOpening();
    this.notify();
  }

  /** To be called when something that the planner goes by has changed. */
  replan(): void {
    this.#forgetOpening();
    this.#fetchMode(this.planner.wantedMode);
    this.notify();
  }

  setOption(name: string, value: unknown): void {
    const message = this.options.set(name, value);
    if (message) this.#news.report({ code: 'option', message }, name);
  }

  /** Restores the default, and takes back a problem that the value just before it caused. */
  unsetOption(name: string): void {
    this.#news.problems.withdraw(name);
    this.setOption(name, null);
  }

  observe(change: Partial<Surroundings>): void {
    const isNews = Object.entries(change).some(
      ([key, value]) => this.#surroundings[key as keyof Surroundings] !== value,
    );
    if (!isNews) return;
    this.#surroundings = { ...this.#surroundings, ...change };
    if ('isUpright' in change) this.#forgetOpening();
    this.notify();
  }

  noteGesture(): void {
    this.observe({ hasHadGesture: true });
    this.#news.subscribers.tell('gestured');
  }

  notePerformed(action: string): void {
    this.#news.subscribers.tell('performed', action);
  }

  report(code: ProblemCode, message: string): void {
    this.#news.report({ code, message });
  }

  start(command: 'start' | 'startWaiting' = 'start'): void {
    if (this.isRunning || this.#isAskingToStart) return;
    this.#isAskingToStart = true;
    const isAllowed = this.#news.deliver({ type: 'beforestart', detail: null });
    this.#isAskingToStart = false;
    if (!isAllowed) return;
    this.#fetchMode(this.planner.wantedMode);
    this.gate.whenOpen(() => {
      if (!this.isRunning) this.#begin(command, this.planner.take());
    });
  }

  /** Says whether the replay could be shown. If not, the current run is left as it is. */
  watch(replay: unknown, reviewed: Attempt | null = null): boolean {
    let playback: Playback;
    try {
      playback = new Playback(decodeReplay(replay), this.rules);
    } catch (refusal) {
      this.report('replay', messageOf(refusal));
      return false;
    }
    const { recording } = playback;
    this.#fetchMode(recording.options.mode);
    this.gate.whenOpen(() => {
      if (!hasMode(this.rules, recording.options.mode)) return;
      const orientation = reviewed?.orientation ?? this.planner.orientation;
      this.#begin(
        'watch',
        new Attempt(new RecordedRun(this.rules, recording), orientation, playback, reviewed),
      );
    });
    return true;
  }

  /** The commands that change nothing but the phase. */
  send(command: 'pause' | 'resume' | 'interrupt' | 'carryOn'): void {
    this.#move(command);
    this.#news.events.flush();
  }

  stop(): void {
    this.gate.cancel();
    if (this.isRunning) this.#finish();
  }

  /** Takes a replay straight to its end, with no events on the way. */
  skip(): void {
    const { run, playback } = this.attempt;
    if (!playback || !this.isRunning) return;
    while (!playback.isSpent(run)) run.step(playback.next(run));
    this.#finish();
  }

  /** Counts the run so far toward the best result, for a person who is leaving it. */
  keepResult(): void {
    const { attempt } = this;
    if (this.isRunning && attempt.result > 0 && this.best.submit(attempt.result)) attempt.isNewBest = true;
  }

  /** The game's own code threw. Its run cannot be trusted to go on, but the next one may work. */
  fail(error: unknown): void {
    this.#page.reportError(error);
    this.stop();
  }

  reset(): void {
    this.gate.cancel();
    if (this.phase === 'ready') return;
    this.#attempt = null;
    this.#move('reset');
    this.#news.events.flush();
  }

  /** The help pauses a run, and goes when the phase changes. */
  setHelp(shows: boolean): void {
    if (shows) this.send('pause');
    this.#showsHelp = shows && this.phase !== 'playing';
    this.notify();
  }

  tick(): void {
    if (this.#status !== 'playing') return;
    const { attempt } = this;
    const { run } = attempt;
    const input = this.#input;
    if (input !== this.person) this.person.forgetTaps();
    attempt.wasPiloted ||= input.kind === 'pilot';
    attempt.wasSlow ||= this.options.slow;
    if (!input.isSpent?.(run)) {
      const bits = input.next(run);
      // A pilot is the page's code, and may have called any method.
      if (this.#status !== 'playing' || attempt !== this.#attempt) return;
      if (run.step(bits).length > 0) this.#queueTickEvents();
      attempt.ghost?.keepUpWith(run.world);
      this.#news.subscribers.tell('ticked');
    }
    if (run.world.tick % TICKS_PER_SECOND === 0) this.notify();
    if (run.world.outcome || input.isSpent?.(run)) this.#finish();
    else this.#news.events.flush();
  }

  /** Tells subscribers that something has changed, now and again once the page's current code has finished. */
  notify(): void {
    this.#news.notify();
  }

  get #input(): InputSource {
    return this.#attempt?.playback ?? this.#pilot ?? this.person;
  }

  /** One that fails to come is asked for again with each run, which is classic meanwhile. */
  #fetchMode(mode = 'classic'): void {
    const { loadMode } = this.rules;
    if (loadMode && !hasMode(this.rules, mode)) this.gate.hold(`mode ${mode}`, () => loadMode(mode));
  }

  /** The title shows the field that will be played. */
  #forgetOpening(): void {
    if (this.phase === 'ready') this.#attempt = null;
  }

  #optionChanged(name: string): void {
    const attempt = this.isRunning ? this.attempt : null;
    if (attempt && !attempt.playback && !attempt.isPinned)
      attempt.run.change(name, this.options.valueIn(this.mode, name));
    this.#forgetOpening();
    if (name === 'mode') this.#fetchMode(this.planner.wantedMode);
    this.#news.subscribers.tell('optionChanged', name);
    this.notify();
    if (this.options.values.disabled) this.send('interrupt');
  }

  #begin(command: Command, attempt: Attempt): void {
    this.#attempt = attempt;
    this.best.beginRun();
    this.#move(command);
    this.#news.subscribers.tell('runBegan');
    this.#news.events.flush();
  }

  /** A run that has no outcome yet is stopped. */
  #finish(): void {
    const { attempt, run } = this;
    attempt.wasPiloted ||= this.source === 'pilot';
    attempt.wasSlow ||= this.options.slow;
    this.keepResult();
    const outcome = (run.world.outcome ??= 'stopped');
    const { score, level, seconds } = run.world;
    const { source } = attempt;
    this.#move('finish');
    const best = this.best.ofRun;
    const detail = { score, best, level, outcome, seconds, seed: run.seed, replay: run.replay(), source };
    this.#news.events.add({ type: 'gameover', detail });
    this.#news.events.flush();
  }

  #move(command: Command): void {
    const status = nextStatus(this.#status, command, this.options.values.disabled);
    if (!status) return;
    const previous = this.phase;
    this.#status = status;
    const { phase } = this;
    if (phase !== previous) this.#news.events.add({ type: 'phasechange', detail: { phase, previous } });
    this.#showsHelp = false;
    this.person.forgetTaps();
    if (phase === 'over') this.restartLock.engage();
    else this.restartLock.release();
    this.#news.subscribers.tell('statusChanged');
    this.notify();
  }

  #queueTickEvents(): void {
    for (const { type, ...detail } of this.run.world.events) {
      this.#news.events.add({ type, detail: { ...detail, source: this.source } } as SessionEvent);
    }
  }
}
