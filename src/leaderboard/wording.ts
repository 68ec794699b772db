import { messageOf } from '../core/quote.js';
import { findLocale } from '../locales/registry.js';
import type { Label } from '../element/controllers/labeller.js';
import { BOARD_LOCALES, en, type BoardLabelName } from './labels.js';

/** The page's own labels for a board, by name. `docs/leaderboard.md` lists the names and their values. */
export type BoardLabels = Readonly<Partial<Record<BoardLabelName, Label | undefined>>>;

export const LABEL_NAMES = Object.keys(en);

/** Every string and number that a board shows, in the page's language or its own labels. */
export class Wording {
  overrides: BoardLabels = {};
  #language = '';
  #numbers: Intl.NumberFormat | undefined;

  constructor(private readonly report: (message: string) => void) {}

  /** What a screen reader is told: English where that stands in for the page's language. */
  get language(): string {
    const isKnown = this.#builtIn || this.#pack || Object.keys(this.overrides).length > 0;
    return (isKnown && this.#language) || 'en';
  }

  set language(language: string) {
    this.#language = language;
    this.#numbers = undefined;
  }

  text(name: BoardLabelName, values: Readonly<Record<string, number | string>> = {}): string {
    const label = this.overrides[name];
    const computed = typeof label === 'function' ? this.#call(name, () => label(values)) : null;
    if (computed !== null) return computed;
    const template = typeof label === 'string' ? label : (this.#pack?.[name] ?? (this.#builtIn ?? en)[name]);
    return template.replace(/{(\w+)}/g, (placeholder, key: string) => {
      const value = values[key] ?? placeholder;
      return typeof value === 'number' ? this.number(value) : String(value);
    });
  }

  number(value: number): string {
    try {
      this.#numbers ??= new Intl.NumberFormat([this.#language, 'en']);
    } catch {
      this.#numbers = new Intl.NumberFormat('en');
    }
    return this.#numbers.format(value);
  }

  get #builtIn(): (typeof BOARD_LOCALES)[string] | undefined {
    const [base = ''] = this.#language.split('-');
    return Object.hasOwn(BOARD_LOCALES, base) ? BOARD_LOCALES[base] : undefined;
  }

  get #pack(): Readonly<Record<string, string>> | undefined {
    return findLocale(this.#language)?.['game-leaderboard'];
  }

  #call(name: BoardLabelName, label: () => unknown): string | null {
    try {
      const text = label() ?? null;
      if (text instanceof Promise) text.catch(() => undefined);
      if (Object(text) === text) throw new TypeError('it must return its text at once');
      return text === null ? null : String(text);
    } catch (error) {
      this.overrides = { ...this.overrides, [name]: undefined };
      this.report(`labels.${name} failed, so the built-in text is used: ${messageOf(error)}`);
      return null;
    }
  }
}
