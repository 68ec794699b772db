import { commonOptions, type CommonOptions } from '../core/common-options.js';
import { findOption, type OptionTable, type OptionValue } from '../core/options.js';
import { readOption } from '../core/read-option.js';

const SLOW_MODE_FACTOR = 0.6;

/** The options in force on one element. */
export class OptionStore {
  readonly values = {} as CommonOptions & Record<string, OptionValue>;
  readonly #table: OptionTable;
  readonly #onChange: (name: string) => void;
  /** What the page asked for, which slow mode scales and later returns to. */
  #pageSpeed = commonOptions.speed.default;
  #slow = false;
  readonly #given = new Set<string>();

  constructor(table: OptionTable, onChange: (name: string) => void) {
    this.#table = table;
    this.#onChange = onChange;
    for (const [name, option] of Object.entries(table)) this.values[name] = option.default;
  }

  /** Returns what was wrong with the value, if anything. */
  set(name: string, raw: unknown): string | undefined {
    const option = findOption(this.#table, name);
    if (!option) return undefined;
    const { value, problem, isUnset } = readOption(name, option, raw);
    const wasGiven = this.isGiven(name);
    if (isUnset) this.#given.delete(name);
    else this.#given.add(name);
    if (value === this.values[name] && wasGiven !== this.isGiven(name)) this.#onChange(name);
    if (name === 'speed') this.#pageSpeed = value as number;
    else this.#put(name, value);
    this.#applySpeed();
    return problem;
  }

  /** Whether the page has set the option, even to its default. */
  isGiven(name: string): boolean {
    return this.#given.has(name);
  }

  /** Whether the player has chosen slow mode, and the page allows it. */
  get slow(): boolean {
    return this.#slow && this.values.slowMode === 'offer';
  }

  set slow(slow: boolean) {
    this.#slow = slow;
    this.#applySpeed();
  }

  #applySpeed(): void {
    const slowed = Math.max(
      commonOptions.speed.min,
      Math.round(this.#pageSpeed * SLOW_MODE_FACTOR * 100) / 100,
    );
    this.#put('speed', this.slow ? slowed : this.#pageSpeed);
  }

  #put(name: string, value: OptionValue): void {
    if (this.values[name] === value) return;
    this.values[name] = value;
    this.#onChange(name);
  }
}
