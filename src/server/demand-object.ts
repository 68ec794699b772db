import { quote } from '../core/quote.js';

/** Throws a `RangeError` for anything but an object of these keys. A misspelt one would simply do nothing. */
export function demandObject(name: string, given: unknown, known: readonly string[]): void {
  if (Object(given) !== given || Array.isArray(given))
    throw new RangeError(`${name} is ${kindOf(given)}: expected an object with ${known.join(', ')}.`);
  const unknown = Object.keys(given as object).find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw new RangeError(`${name} has no ${quote(unknown)}: expected one of ${known.join(', ')}.`);
}

/** The value itself may be a code or a password. */
function kindOf(given: unknown): string {
  if (given === null || given === undefined) return String(given);
  return Array.isArray(given) ? 'an array' : `a ${typeof given}`;
}
