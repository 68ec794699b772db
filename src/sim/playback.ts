import type { InputBits } from './input.js';
import { findOption, isRule, ruleValues, type OptionTable } from './options.js';
import { quote, readOption } from './read-option.js';
import {
  damaged,
  decodeSpans,
  MAX_TICKS,
  Refusal,
  type OptionChange,
  type Recording,
} from './replay-format.js';
import { Run } from './run.js';
import type { Rules, TickEvent, World } from './world.js';

/** Checks a recording against the rules without playing it. Returns its ticks, or throws a `Refusal`. */
export function checkRecording(recording: Recording, rules: Rules): number {
  const { game, revision, options, changes, inputs } = recording;
  if (game !== rules.name) throw new Refusal('game', `The replay is of ${quote(game)}, not "${rules.name}".`);
  if (revision < 1 || revision > rules.revision) {
    throw new Refusal('unsupported', `Rules revision ${revision} is unknown to this version.`);
  }

  let ticks = 0;
  for (const [, spanTicks] of decodeSpans(inputs)) ticks += spanTicks;
  if (ticks > MAX_TICKS) throw new Refusal('too-long', 'The replay is longer than two hours.');

  for (const [name, value] of Object.entries(options)) checkOption(rules.options, name, value, false);
  let earliest = 0;
  for (const [tick, name, value] of changes) {
    if (!Number.isInteger(tick) || tick < earliest || tick >= ticks) throw damaged();
    earliest = tick;
    checkOption(rules.options, name, value, true);
  }
  return ticks;
}

function checkOption(table: OptionTable, name: string, value: number, isMidRun: boolean): void {
  const option = findOption(table, name);
  const isAllowed =
    isRule(option) &&
    !(isMidRun && option.rule === 'next-run') &&
    readOption(name, option, value).value === value;
  if (!isAllowed)
    throw new Refusal('options', `The rules do not allow ${quote(name)} to be ${quote(value)}.`);
}

/** Feeds a recording to a new run, tick by tick. */
export class Playback<State extends World = World> {
  readonly run: Run<State>;
  readonly ticks: number;
  readonly #recording: Recording;
  readonly #spans: Iterator<[InputBits, number], void>;
  #input: InputBits = 0;
  #spanTicksLeft = 0;
  #changesMade = 0;

  /** Throws a `Refusal` for a recording that these rules cannot play. */
  constructor(recording: Recording, rules: Rules<State>) {
    this.ticks = checkRecording(recording, rules);
    this.#recording = recording;
    this.#spans = decodeSpans(recording.inputs);
    this.run = new Run(
      rules,
      recording.seed,
      ruleValues(rules.options, recording.options),
      recording.revision,
    );
  }

  get isFinished(): boolean {
    const { tick, outcome } = this.run.world;
    return tick >= this.ticks || outcome !== null;
  }

  step(): readonly TickEvent[] {
    if (this.isFinished) return [];
    const { run } = this;
    const { changes } = this.#recording;
    while (changes[this.#changesMade]?.[0] === run.world.tick) {
      const [, name, value] = changes[this.#changesMade++] as OptionChange;
      run.change(name, value);
    }
    if (this.#spanTicksLeft === 0) [this.#input, this.#spanTicksLeft] = this.#spans.next().value ?? [0, 1];
    this.#spanTicksLeft--;
    return run.step(this.#input);
  }
}
