import type { Subscriber } from '../../session/subscribers.js';
import { readMapAttributes } from '../map-attributes.js';
import { readMap, type MapProperty, type PageMap } from '../page-objects.js';
import { Controller, type Context, type PageWindow } from './controller.js';

/** Whatever has entries that a page may replace. */
export interface Overridable {
  readonly names: readonly string[];
  overrides: PageMap;
}

/** The page's own keys, labels or sounds: those of its attributes, under those of the property. */
export class PageMaps extends Controller implements Subscriber {
  /** The entries of the property that are in use. */
  own: PageMap = {};
  readonly #property: MapProperty;
  readonly #target: Overridable;
  #given: unknown;
  /** What the property was set to since the last problems were raised. */
  readonly #unchecked: unknown[] = [];
  #attributeProblems: string[] = [];
  #isStale = false;
  #modes = this.session.rules.modes;

  constructor(context: Context, property: MapProperty, target: Overridable) {
    super(context);
    this.#property = property;
    this.#target = target;
  }

  protected override connect(window: PageWindow, signal: AbortSignal): void {
    const prefix = this.#property.slice(0, -1);
    const observer = new window.MutationObserver((changes) => {
      if (changes.some(({ attributeName }) => attributeName?.startsWith(prefix))) this.#apply();
    });
    observer.observe(this.host, { attributes: true });
    signal.addEventListener('abort', () => observer.disconnect());
    this.#apply();
  }

  set(given: unknown): void {
    this.#given = given;
    this.#unchecked.push(given);
    this.#apply();
  }

  /** Problems wait until now, since a name may be that of a mode whose code is on the way. */
  settled(): void {
    const { session } = this;
    if (session.rules.modes !== this.#modes) {
      this.#modes = session.rules.modes;
      this.#apply();
    }
    if (!this.#isStale || session.modes.loading) return;
    this.#isStale = false;
    const report = (message: string): void => session.report('option', message);
    const { names } = this.#target;
    for (const given of this.#unchecked.splice(0)) readMap(this.#property, given, names, report);

    const problems: string[] = [];
    readMapAttributes(this.host, this.#property, names, (message) => problems.push(message));
    problems.filter((message) => !this.#attributeProblems.includes(message)).forEach(report);
    this.#attributeProblems = problems;
  }

  #apply(): void {
    const target = this.#target;
    const ignore = (): void => undefined;
    this.own = readMap(this.#property, this.#given, target.names, ignore);
    target.overrides = { ...readMapAttributes(this.host, this.#property, target.names, ignore), ...this.own };
    this.#isStale = true;
    this.session.notify();
  }
}
