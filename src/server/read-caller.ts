import { quote } from '../core/quote.js';
import { isStorable } from './text.js';

/** Names whoever sent a request, or gives `null`. `context` is the second argument of `fetch`. */
export type NameCaller<Context> = (request: Request, context: Context) => Caller | Promise<Caller>;
type Caller = string | number | null | undefined;

/** Well inside what a Postgres index can hold. */
const LONGEST_CALLER = 500;

/** Reads what the owner's function returned. An object is a fault, as every user would be "[object Object]". */
export function readCaller(setting: string, given: unknown): string | null {
  if (given === null || given === undefined || given === '') return null;
  if (Number.isSafeInteger(given) || typeof given === 'bigint') return String(given);
  if (typeof given === 'string' && given.length <= LONGEST_CALLER && isStorable(given)) return given;
  throw new TypeError(
    `\`${setting}\` returned ${quote(given)}: expected null, or well-formed text of at most ${LONGEST_CALLER} characters.`,
  );
}
