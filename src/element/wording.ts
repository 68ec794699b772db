import { inheritedLanguage, watchLanguage } from '../platform/language.js';
import { Controller, type PageWindow } from './context.js';
import { commonTranslations, LANGUAGES, type Labels } from './labels.js';

/** Every string and number that the element shows or announces, in the page's language or wording. */
export class Wording extends Controller {
  labels: Labels = {};
  #language = '';
  #column = 0;
  #numbers: Intl.NumberFormat | undefined;

  protected connect(_: PageWindow, signal: AbortSignal): void {
    const { host } = this.game;
    const read = (): void => {
      const language = inheritedLanguage(host);
      if (language === this.#language) return;
      this.#language = language;
      this.#column = LANGUAGES.findIndex((builtIn) => builtIn === language.split('-')[0]);
      this.#numbers = undefined;
      host.requestUpdate();
    };
    read();
    watchLanguage(host, signal, read);
  }

  /** Whether English stands in for the page's language, which a screen reader needs to be told. */
  get isFallback(): boolean {
    return this.#column < 0 && Object.keys(this.labels).length === 0;
  }

  /** Empty for a label that the game does not have. */
  text(name: string, values: Readonly<Record<string, number | string>> = {}): string {
    const label = this.labels[name];
    if (typeof label === 'function') {
      try {
        const text = label(values);
        if (text !== undefined && text !== null) return String(text);
      } catch (error) {
        this.labels = { ...this.labels, [name]: undefined };
        this.game.report('option', `labels.${name} threw, so the built-in text is used: ${String(error)}`);
      }
    }
    const builtIn = this.game.definition.translations[name] ?? commonTranslations[name];
    const inLanguage = typeof builtIn === 'object' ? (builtIn[this.#column] ?? builtIn[0]) : builtIn;
    const template = typeof label === 'string' ? label : (inLanguage ?? '');
    return template.replace(/{(\w+)}/g, (placeholder, key: string) => {
      const value = values[key] ?? placeholder;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  number(value: number): string {
    // Loading locale data is slow, and the built-in languages write small numbers alike.
    if (value < 1000 && this.#column >= 0) return String(value);
    this.#numbers ??= numberFormat(this.#language);
    return this.#numbers.format(value);
  }
}

function numberFormat(language: string): Intl.NumberFormat {
  try {
    return new Intl.NumberFormat([language, 'en']);
  } catch {
    return new Intl.NumberFormat('en');
  }
}
