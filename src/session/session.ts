import type { Orientation } from '../core/common-options.js';
import type { InputSource, Source } from '../core/input-source.js';
import type { Pilot } from '../core/pilot.js';
import { messageOf } from '../core/quote.js';
import type { Rules } from '../core/rules.js';
import { TICKS_PER_SECOND } from '../core/time.js';
import type { Outcome } from '../core/world.js';
import { decodeReplay } from '../replay/format.js';
import { newSeed } from '../replay/new-seed.js';
import { Playback } from '../replay/playback.js';
import { RecordedRun } from '../replay/recorded-run.js';
import { BestStore, type TextStorage } from './best-store.js';
import { Best } from './best.js';
import { EventQueue } from './event-queue.js';
import type { ProblemCode, SessionEvent } from './events.js';
import { OptionStore } from './option-store.js';
import { Person, type Device } from './person.js';
import { nextStatus, phaseOf, type Command, type Phase, type Status } from './phases.js';
import { PilotSource } from './pilot-source.js';
import { Problems } from './problems.js';
import { RestartLock } from './restart-lock.js';
import { Subscribers, type Subscriber } from './subscribers.js';

/** All that a session needs from the page around it. */
export interface Page {
  /** Says whether the event went uncancelled. */
  dispatch(event: SessionEvent): boolean;
  storage: TextStorage;
}

/** What the browser says of the element and its player. Controllers report it through `Session.observe`. */
export interface Surroundings {
  isConnected: boolean;
  /** On screen, in a tab that shows. `null` until the browser has said. */
  isVisible: boolean | null;
  /** Whether the viewport is higher than it is wide. */
  isUpright: boolean;
  /** The device that was used last, or `null` before any was. */
  device: Device | null;
  /** Whether the player has done something that lets a page make sound. */
  hasHadGesture: boolean;
}

/** The one state of an element, with no DOM. Its methods are the commands, and subscribers hear what follows. */
export class Session {
  readonly rules: Rules;
  readonly options: OptionStore;
  readonly best: Best;
  readonly person = new Person();
  readonly restartLock = new RestartLock();
  readonly #page: Page;
  readonly #subscribers = new Subscribers();
  readonly #problems = new Problems();
  readonly #events = new EventQueue((event) => this.#deliver(event));
  #surroundings: Surroundings = {
    isConnected: false,
    isVisible: null,
    isUpright: false,
    device: null,
    hasHadGesture: false,
  };
  #status: Status = 'ready';
  #showsHelp = false;
  #run: RecordedRun | null = null;
  #playback: Playback | null = null;
  #pilot: PilotSource | null = null;
  #wasPiloted = false;
  #orientationOfRun: Orientation = 'landscape';
  /** Drawn ahead, so that the title shows the field that will be played. */
  #nextSeed = newSeed();
  #isAskingToStart = false;
  #isSettling = false;

  constructor(rules: Rules, page: Page) {
    this.rules = rules;
    this.#page = page;
    this.options = new OptionStore(rules.options, (name) => this.#optionChanged(name));
    this.best = new Best(new BestStore(page.storage, (message) => this.report('storage', message)), () => {
      const { storageKey } = this.options.values;
      return storageKey === null ? null : `${rules.tag}:${storageKey}`;
    });
  }

  /** Returns a function that ends the subscription. */
  subscribe(subscriber: Subscriber): () => void {
    return this.#subscribers.add(subscriber);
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
  get run(): RecordedRun {
    return (this.#run ??= this.#newRun());
  }

  /** Of the run that shows. A run keeps the one that it began with. */
  get orientation(): Orientation {
    if (this.rules.portraitField) return this.run.world.options.orientation ?? 'landscape';
    return this.phase === 'ready' ? this.#nextOrientation : this.#orientationOfRun;
  }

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
    this.notify();
  }

  setOption(name: string, value: unknown): void {
    const message = this.options.set(name, value);
    if (!message) return;
    this.#problems.add({ code: 'option', message }, name);
    this.notify();
  }

  /** Restores the default, and takes back a problem that the value just before it caused. */
  unsetOption(name: string): void {
    this.#problems.withdraw(name);
    this.setOption(name, null);
  }

  observe(change: Partial<Surroundings>): void {
    const isNews = Object.entries(change).some(
      ([key, value]) => this.#surroundings[key as keyof Surroundings] !== value,
    );
    if (!isNews) return;
    this.#surroundings = { ...this.#surroundings, ...change };
    if ('isUpright' in change && this.phase === 'ready') this.#run = null;
    this.notify();
  }

  noteGesture(): void {
    this.observe({ hasHadGesture: true });
    this.#subscribers.tell('gestured');
  }

  report(code: ProblemCode, message: string): void {
    this.#problems.add({ code, message });
    this.notify();
  }

  start(command: 'start' | 'startWaiting' = 'start'): void {
    if (this.isRunning || this.#isAskingToStart) return;
    this.#isAskingToStart = true;
    const isAllowed = this.#deliver({ type: 'beforestart', detail: null });
    this.#isAskingToStart = false;
    if (!isAllowed || this.isRunning) return;
    const run = this.#newRun();
    this.#nextSeed = newSeed();
    this.#begin(command, run, null);
  }

  /** Says whether the replay could be shown. If not, the current run is left as it is. */
  watch(replay: unknown): boolean {
    let playback: Playback;
    try {
      playback = new Playback(decodeReplay(replay), this.rules);
    } catch (refusal) {
      this.report('replay', messageOf(refusal));
      return false;
    }
    this.#begin('watch', new RecordedRun(this.rules, playback.recording), playback);
    return true;
  }

  /** The commands that change nothing but the phase. */
  send(command: 'pause' | 'resume' | 'interrupt' | 'carryOn'): void {
    this.#move(command);
    this.#events.flush();
  }

  stop(): void {
    if (!this.isRunning) return;
    this.run.world.end('stopped');
    this.#finish('stopped');
  }

  reset(): void {
    if (this.phase === 'ready') return;
    this.#run = this.#playback = null;
    this.#move('reset');
    this.#events.flush();
  }

  /** The help pauses a run, and goes when the phase changes. */
  setHelp(shows: boolean): void {
    if (shows) this.send('pause');
    this.#showsHelp = shows && this.phase !== 'playing';
    this.notify();
  }

  tick(): void {
    if (this.#status !== 'playing') return;
    const { run } = this;
    const { world } = run;
    const input = this.#input;
    if (input !== this.person) this.person.forgetTaps();
    if (input.kind === 'pilot') this.#wasPiloted = true;
    if (!input.isSpent?.(run)) {
      const bits = input.next(run);
      // A pilot is the page's code, and may have called any method.
      if (this.#status !== 'playing' || run !== this.#run) return;
      if (run.step(bits).length > 0) this.#queueTickEvents();
      this.#subscribers.tell('ticked');
    }
    if (input.isSpent?.(run)) world.end('stopped');
    if (world.tick % TICKS_PER_SECOND === 0) this.notify();
    if (world.outcome) this.#finish(world.outcome);
    else this.#events.flush();
  }

  /** Tells subscribers that something has changed, now and again once the page's current code has finished. */
  notify(): void {
    if (!this.#isSettling) queueMicrotask(() => this.#settle());
    this.#isSettling = true;
    this.#subscribers.tell('changed');
  }

  get #input(): InputSource {
    return this.#playback ?? this.#pilot ?? this.person;
  }

  get #nextOrientation(): Orientation {
    const { orientation } = this.options.values;
    if (orientation !== 'auto') return orientation;
    return this.#surroundings.isUpright ? 'portrait' : 'landscape';
  }

  #settle(): void {
    this.#isSettling = false;
    this.#subscribers.tell('settled');
    if (!this.#surroundings.isConnected) return;
    for (const detail of this.#problems.takeAll()) this.#events.add({ type: 'problem', detail });
    this.#events.flush();
  }

  #optionChanged(name: string): void {
    const { values } = this.options;
    if (this.phase === 'ready') this.#run = null;
    else if (!this.#playback) this.run.change(name, values[name]);
    this.#subscribers.tell('optionChanged', name);
    this.notify();
    if (values.disabled) this.send('interrupt');
  }

  #newRun(): RecordedRun {
    const { values } = this.options;
    const options = { ...values, orientation: this.#nextOrientation };
    return new RecordedRun(this.rules, { seed: values.seed ?? this.#nextSeed, options });
  }

  #begin(command: Command, run: RecordedRun, playback: Playback | null): void {
    this.#run = run;
    this.#playback = playback;
    this.#wasPiloted = false;
    this.#orientationOfRun = this.#nextOrientation;
    this.best.beginRun();
    this.#move(command);
    this.#subscribers.tell('runBegan');
    this.#events.flush();
  }

  #finish(outcome: Outcome): void {
    const { run } = this;
    const { score, level, seconds } = run.world;
    const source = this.#wasPiloted ? 'pilot' : this.source;
    if (source === 'player') this.best.submit(run.world[this.rules.result] ?? 0);
    this.#move('finish');
    const best = this.best.ofRun;
    const detail = { score, best, level, outcome, seconds, seed: run.seed, replay: run.replay(), source };
    this.#events.add({ type: 'gameover', detail });
    this.#events.flush();
  }

  #move(command: Command): void {
    const status = nextStatus(this.#status, command, this.options.values.disabled);
    if (!status) return;
    const previous = this.phase;
    this.#status = status;
    const { phase } = this;
    if (phase !== previous) this.#events.add({ type: 'phasechange', detail: { phase, previous } });
    this.#showsHelp = false;
    this.person.forgetTaps();
    if (phase === 'over') this.restartLock.engage();
    else this.restartLock.release();
    this.#subscribers.tell('statusChanged');
    this.notify();
  }

  #queueTickEvents(): void {
    for (const { type, ...detail } of this.run.world.events) {
      this.#events.add({ type, detail: { ...detail, source: this.source } } as SessionEvent);
    }
  }

  #deliver(event: SessionEvent): boolean {
    this.#subscribers.tell('heard', event);
    this.notify();
    return this.#page.dispatch(event);
  }
}
