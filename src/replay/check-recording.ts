import { findOption, isRule, type OptionTable } from '../core/options.js';
import { quote } from '../core/quote.js';
import { readOption } from '../core/read-option.js';
import type { Rules } from '../core/rules.js';
import { damaged, decodeSpans, MAX_TICKS, Refusal, type Recording } from './format.js';

/** Checks a recording against the rules without playing it. Returns its ticks, or throws a `Refusal`. */
export function checkRecording(recording: Recording, rules: Rules): number {
  const { game, revision, options, changes, inputs } = recording;
  if (game !== rules.tag) throw new Refusal('game', `The replay is of ${quote(game)}, not "${rules.tag}".`);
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

function checkOption(table: OptionTable, name: string, value: unknown, isMidRun: boolean): void {
  const option = findOption(table, name);
  const isAllowed =
    isRule(option) &&
    !(isMidRun && option.rule === 'next-run') &&
    readOption(name, option, value).value === value &&
    !(name === 'orientation' && value === 'auto');
  if (!isAllowed)
    throw new Refusal('options', `The rules do not allow ${quote(name)} to be ${quote(value)}.`);
}
