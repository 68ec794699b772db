import { findOption, type OptionValue } from './options.js';
import { quote } from './quote.js';
import { readOption } from './read-option.js';
import type { Rules } from './rules.js';

/**
 * Reads options as an element does, but throws a `RangeError` where that would raise a `problem`. One that asks for
 * its default comes back as `null`, since that depends on the mode.
 */
export function readStrictly(rules: Rules, given: unknown): Record<string, OptionValue> {
  if (given !== undefined && typeof given !== 'object') {
    throw new RangeError(`The options are ${quote(given)}: expected an object.`);
  }
  const values: Record<string, OptionValue> = {};
  for (const [name, raw] of Object.entries(given ?? {})) {
    const option = findOption(rules.options, name);
    if (!option) {
      const known = Object.keys(rules.options).join(', ');
      throw new RangeError(`${rules.tag} has no option ${quote(name)}: expected one of ${known}.`);
    }
    const { value, problem, isDefault } = readOption(name, option, raw);
    if (problem) throw new RangeError(problem);
    values[name] = isDefault ? null : value;
  }
  return values;
}
