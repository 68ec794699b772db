import { hasMode, ruleValues } from '../core/modes.js';
import { attributeName } from '../core/options.js';
import type { Rules } from '../core/rules.js';
import type { Recording } from '../replay/format.js';

/** Why a run with these options would not be a fair race against the recording, if it would not. */
export function mismatchOf(
  { revision, options, changes }: Recording,
  rules: Rules,
  values: Readonly<Record<string, unknown>>,
): string | undefined {
  if (revision !== rules.revision) return `it is of rules revision ${revision}, not ${rules.revision}`;
  if (changes.length > 0) return 'its options changed during the run';
  const [played, wanted] = [ruleValues(rules, options), ruleValues(rules, values)];
  if (wanted.orientation === ('auto' as string)) Object.assign(wanted, { orientation: played.orientation });
  const name = Object.keys(rules.options).find((each) => played[each] !== wanted[each]);
  if (!name) return hasMode(rules, played.mode) ? undefined : 'its mode is not available';
  const fallback = rules.options[name]?.default;
  return `its ${attributeName(name)} is ${played[name] ?? fallback}, not ${wanted[name] ?? fallback}`;
}
