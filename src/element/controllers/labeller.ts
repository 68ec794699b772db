import { messageOf } from '../../core/quote.js';
import { BUILT_IN_LOCALES } from '../../locales/built-in.js';
import { en } from '../../locales/en.js';
import { findLocale } from '../../locales/registry.js';
import type { Game, GameLabels } from '../definition.js';
import { watchLanguage } from '../language.js';
import { Controller, type PageWindow } from './controller.js';

/** A string in which `{name}` stands for a value, or a function of those values. No result keeps the built-in text. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each label has values of its own
export type Label = string | ((values: any) => string | null | undefined);

/** The page's own labels, by name. `docs/reference.md` lists the names and their values. */
export type Labels = Readonly<Record<string, Label | undefined>>;

const DEVICE_FORMS = { mouse: '', touch: 'Touch', keyboard: 'Keyboard', gamepad: 'Gamepad' };

/** Every string and number that the element shows or announces, in the page's language or its own labels. */
export class Labeller extends Controller {
  overrides: Labels = {};
  /** Shared labels that came with the extras. */
  #extra: GameLabels = {};
  #language = '';
  /** In this language, by mode. */
  readonly #builtIn = new Map<Game, Readonly<Record<string, string>>>();
  #numbers: Intl.NumberFormat | undefined;

  protected override connect(_: PageWindow, signal: AbortSignal): void {
    watchLanguage(this.host, signal, (language) => {
      this.#language = language;
      this.#builtIn.clear();
      this.#numbers = undefined;
      this.host.requestUpdate();
    });
  }

  addLabels(labels: GameLabels): void {
    this.#extra = labels;
    this.#builtIn.clear();
  }

  get names(): string[] {
    return Object.keys(
      Object.assign(
        { ...en, ...this.#extra.en, goal: '' },
        ...Object.values(this.game.modes).map(({ labels }) => labels.en),
      ),
    );
  }

  /** What a screen reader is told: English where that stands in for the page's language. */
  get language(): string {
    const isKnown =
      this.#hasLocale || findLocale(this.#language) || Object.hasOwn(this.game.labels, this.#baseLanguage);
    return ((isKnown || Object.keys(this.overrides).length > 0) && this.#language) || 'en';
  }

  /** Empty for a label that the game does not have. */
  text(name: string, values: Readonly<Record<string, number | string>> = {}): string {
    const label = this.overrides[name];
    if (typeof label === 'function') {
      try {
        const text = label(values);
        if (text !== undefined && text !== null) return asText(text);
      } catch (error) {
        this.overrides = { ...this.overrides, [name]: undefined };
        this.session.report(
          'option',
          `labels.${name} failed, so the built-in text is used: ${messageOf(error)}`,
        );
      }
    }
    const template = typeof label === 'string' ? label : (this.#labels[name] ?? '');
    return template.replace(/{(\w+)}/g, (placeholder, key: string) => {
      const value = values[key] ?? placeholder;
      return typeof value === 'number' ? this.number(value) : String(value);
    });
  }

  /** The label's form for the device in use, such as `waitingTouch`. The page's own plain label suits them all. */
  forDevice(name: string): string {
    const { device, hasTouch } = this.session.surroundings;
    const form = name + DEVICE_FORMS[device ?? (hasTouch ? 'touch' : 'mouse')];
    const isReworded = this.overrides[name] !== undefined && this.overrides[form] === undefined;
    return (!isReworded && this.text(form)) || this.text(name);
  }

  /** For a new level. It may name any field that the game adds to a snapshot. */
  levelUp(level: number): string {
    return this.text('levelUp', { ...this.session.run.world.details(), level });
  }

  number(value: number): string {
    // Loading locale data is slow, and the built-in languages write small whole numbers alike.
    if (value < 1000 && Number.isInteger(value) && this.#hasLocale) return String(value);
    this.#numbers ??= numberFormat(this.#language);
    return this.#numbers.format(value);
  }

  get #baseLanguage(): string {
    return this.#language.split('-')[0] ?? '';
  }

  get #hasLocale(): boolean {
    return Object.hasOwn(BUILT_IN_LOCALES, this.#baseLanguage);
  }

  /** A label that the game rewords in English alone keeps that meaning in every language. */
  get #labels(): Readonly<Record<string, string>> {
    const { game } = this;
    const language = this.#baseLanguage;
    const pack = findLocale(this.#language);
    const { tag } = game.rules;
    const labels = this.#builtIn.get(game) ?? {
      ...en,
      ...BUILT_IN_LOCALES[language],
      ...(this.#extra[language] ?? this.#extra.en),
      ...pack?.shared,
      ...game.labels.en,
      ...game.labels[language],
      ...pack?.[tag],
      ...pack?.[`${tag}.${this.session.mode}`],
    };
    this.#builtIn.set(game, labels);
    return labels;
  }
}

function asText(result: unknown): string {
  if (result instanceof Promise) {
    result.catch(() => undefined);
    throw new TypeError('it is async, and must return its text at once');
  }
  const text = String(result);
  if (text.startsWith('[object ')) throw new TypeError('it returned an object, not text');
  return text;
}

function numberFormat(language: string): Intl.NumberFormat {
  try {
    return new Intl.NumberFormat([language, 'en']);
  } catch {
    return new Intl.NumberFormat('en');
  }
}
