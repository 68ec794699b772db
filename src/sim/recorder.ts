import type { InputBits } from './input.js';
import type { RuleValues } from './options.js';
import {
  encodeReplay,
  encodeSpan,
  MAX_CHARACTERS,
  MAX_TICKS,
  type OptionChange,
  type RunSetup,
} from './replay-format.js';

/** No encoded change is shorter than 16 characters, so more than this many cannot fit. */
const MAX_CHANGES = MAX_CHARACTERS / 16;

/** Notes a run's inputs and option changes, at a constant cost a tick. */
export class Recorder {
  readonly #setup: RunSetup;
  readonly #recordedOptions: RuleValues;
  readonly #changes: OptionChange[] = [];
  /** Held back until a tick is played with them, so that a value that never counted leaves no trace. */
  readonly #pendingChanges = new Map<string, number>();
  #closedSpans = '';
  #input: InputBits = 0;
  #spanTicks = 0;
  #ticks = 0;

  constructor(setup: RunSetup) {
    this.#setup = setup;
    this.#recordedOptions = { ...setup.options };
  }

  change(name: string, value: number): void {
    this.#pendingChanges.set(name, value);
  }

  record(input: InputBits): void {
    if (this.#isFull) return;
    if (this.#pendingChanges.size > 0) this.#commitChanges();
    if (input !== this.#input) {
      this.#closedSpans += encodeSpan(this.#input, this.#spanTicks);
      this.#input = input;
      this.#spanTicks = 0;
    }
    this.#spanTicks++;
    this.#ticks++;
  }

  /** `null` once the run has outgrown the format. */
  encode(stopped: boolean): string | null {
    if (this.#isFull) return null;
    const inputs = this.#closedSpans + encodeSpan(this.#input, this.#spanTicks);
    const replay = encodeReplay({ ...this.#setup, changes: this.#changes, stopped, inputs });
    return replay.length > MAX_CHARACTERS ? null : replay;
  }

  get #isFull(): boolean {
    return this.#ticks > MAX_TICKS || this.#changes.length > MAX_CHANGES;
  }

  #commitChanges(): void {
    for (const [name, value] of this.#pendingChanges) {
      if (this.#recordedOptions[name] !== value) this.#changes.push([this.#ticks, name, value]);
      this.#recordedOptions[name] = value;
    }
    this.#pendingChanges.clear();
  }
}
