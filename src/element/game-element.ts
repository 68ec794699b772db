import type { TemplateResult } from 'lit';
import { mergeKeys, type KeyMap } from '../platform/keyboard.js';
import type { SoundOverrides } from '../platform/speaker.js';
import { attributeName } from '../sim/options.js';
import type { Pilot } from '../sim/pilot.js';
import { quote } from '../sim/read-option.js';
import type { Snapshot } from '../sim/run.js';
import type { Phase } from '../sim/session-events.js';
import type { Session } from '../sim/session.js';
import { Cabinet } from './cabinet.js';
import type { GameDefinition } from './definition.js';
import type { ListenerMethod } from './events.js';
import type { Labels } from './labels.js';
import { readKeys, readLabels, readSounds } from './page-objects.js';
import { RenderedElement } from './rendered-element.js';
import { stylesFor } from './styles/index.js';

const OBJECT_PROPERTIES = ['keys', 'labels', 'sounds', 'pilot'];

/** The public face that all the games share. `elementFor` adds one game's definition and options. */
export abstract class GameElement extends RenderedElement {
  declare addEventListener: ListenerMethod<AddEventListenerOptions>;
  declare removeEventListener: ListenerMethod<EventListenerOptions>;

  readonly #cabinet: Cabinet;
  readonly #session: Session;
  /** Attributes in the markup that a property, set before the script loaded, has already overruled. */
  readonly #overruled = new Set<string>();
  #keys: Partial<KeyMap> = {};

  /** Gives a subclass an accessor for each option. */
  protected static defineOptions(names: readonly string[]): void {
    for (const name of names) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: GameElement) {
          return this.#cabinet.game.options.values[name];
        },
        set(this: GameElement, value: unknown) {
          this.#setOption(name, value);
        },
      });
    }
  }

  constructor(definition: GameDefinition) {
    super(stylesFor(definition));
    this.#cabinet = new Cabinet(this, definition);
    this.#session = this.#cabinet.game.session;
    // A property that was set before the script loaded hides the accessor of the same name.
    const early = this as Record<string, unknown>;
    for (const name of [...Object.keys(definition.rules.options), ...OBJECT_PROPERTIES]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = early[name];
      Reflect.deleteProperty(this, name);
      early[name] = value;
      if (this.hasAttribute(attributeName(name))) this.#overruled.add(attributeName(name));
    }
  }

  /** Lists of `KeyboardEvent.code` for `left`, `right`, `up`, `down`, `action`, `pause` and `mute`. */
  get keys(): Partial<KeyMap> {
    return this.#keys;
  }

  set keys(keys: Partial<KeyMap> | null | undefined) {
    this.#keys = readKeys(this.#cabinet.game, keys);
    this.#cabinet.keys.map = mergeKeys(this.#keys);
    this.requestUpdate();
  }

  /** Your own wording, by label name: a string, or a function of the values in it. */
  get labels(): Labels {
    return this.#cabinet.wording.labels;
  }

  set labels(labels: Labels | null | undefined) {
    this.#cabinet.wording.labels = readLabels(this.#cabinet.game, labels);
    this.requestUpdate();
  }

  /** Your own sounds, by name: a URL, or `null` for silence. */
  get sounds(): SoundOverrides {
    return this.#cabinet.soundtrack.speaker.overrides;
  }

  set sounds(sounds: SoundOverrides | null | undefined) {
    this.#cabinet.soundtrack.override(readSounds(this.#cabinet.game, sounds));
    this.requestUpdate();
  }

  /** `(snapshot) => input`. Plays in the person's place; a run that it touched sets no `best`. */
  get pilot(): Pilot | null {
    return this.#session.pilot;
  }

  set pilot(pilot: Pilot | null | undefined) {
    const isPilot = typeof pilot === 'function';
    if (pilot && !isPilot)
      this.#cabinet.game.report('pilot', `pilot=${quote(pilot)} is not valid: expected a function.`);
    this.#session.pilot = isPilot ? pilot : null;
    this.requestUpdate();
  }

  /** `ready`, `playing`, `paused` or `over`. Mirrored to the `phase` attribute, for CSS. */
  get phase(): Phase {
    return this.#session.phase;
  }

  /** The run's score. */
  get score(): number {
    return this.#session.run.world.score;
  }

  /** The run's level, from 1, or `null` in a game without levels. */
  get level(): number | null {
    return this.#session.run.world.level;
  }

  /** The lives left, or `null` in a game without lives. */
  get livesLeft(): number | null {
    return this.#session.run.world.livesLeft;
  }

  /** Seconds played in this run. */
  get seconds(): number {
    return this.#session.run.world.seconds;
  }

  /** Seconds until the run ends, or `null` in a game without a countdown. */
  get secondsLeft(): number | null {
    return this.#session.run.world.secondsLeft;
  }

  /** The best result of a run that a person played, or 0. */
  get best(): number {
    return this.#cabinet.best.value;
  }

  /** Begins a run from `ready` or `over`. It takes no focus. */
  start(): void {
    this.#session.start();
  }

  /** Pauses a run until it is resumed. */
  pause(): void {
    this.#session.pause();
  }

  /** Goes on with a paused run, unless the element is `disabled`. */
  resume(): void {
    this.#session.resume();
  }

  /** Ends the run now, with `gameover` and the outcome `stopped`. */
  stop(): void {
    this.#session.stop();
  }

  /** Discards the run, with no `gameover`, and returns to `ready`. */
  reset(): void {
    this.#session.reset();
  }

  /** The run as plain data. In `ready`, the opening field. */
  snapshot(): Snapshot {
    return this.#session.run.snapshot();
  }

  /** The run so far as a URL-safe string. `null` in `ready`, and past 2 hours or 1,000,000 characters. */
  replay(): string | null {
    return this.phase === 'ready' ? null : this.#session.run.replay();
  }

  /** Shows a recorded run in place of the current one. A bad replay raises a `problem` and returns false. */
  playReplay(replay: string): boolean {
    return this.#session.watch(replay);
  }

  /** Gives the game the keyboard, without scrolling the page. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected && !this.shadowRoot?.firstElementChild) this.performUpdate();
    this.#cabinet.focus.take(options);
  }

  /** @internal */
  attributeChangedCallback(attribute: string, _: string | null, value: string | null): void {
    if (!this.#overruled.delete(attribute)) this.#setOption(optionName(attribute), value);
  }

  /**
   * Vue unsets a prop by writing 0 or '' to the property and then removing an attribute that was never there.
   * @internal
   */
  override removeAttribute(attribute: string): void {
    if (!this.hasAttribute(attribute)) {
      this.#cabinet.problems.withdraw(optionName(attribute));
      this.#setOption(optionName(attribute), null);
    }
    super.removeAttribute(attribute);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('phase', this.phase);
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#cabinet.render();
  }

  #setOption(name: string, value: unknown): void {
    const problem = this.#cabinet.game.options.set(name, value);
    if (problem) this.#cabinet.problems.add('option', problem, name);
  }
}

function optionName(attribute: string): string {
  return attribute.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
}
