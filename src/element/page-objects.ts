import { DEFAULT_KEYS, type KeyMap } from '../input/key-map.js';
import type { SoundOverrides } from '../audio/speaker.js';
import { quote, shorten } from '../core/quote.js';
import type { Session } from '../session/session.js';
import type { Labels } from './controllers/labeller.js';

/** Readers for the properties that take a map. Each keeps the good entries and reports the others. */

/** Not the browser's own keys, nor the everyday names that look like a code and are none. */
const KEY_CODE = /^(?!Tab|Control|Ctrl|Alt|Meta|(Esc|Shift|Spacebar|Return|Left|Right|Up|Down)$)[A-Z]\w+$/;

export function readKeys(session: Session, given: unknown): Partial<KeyMap> {
  const isCodeList = (codes: unknown): boolean =>
    Array.isArray(codes) && codes.every((code) => typeof code === 'string' && KEY_CODE.test(code));
  return readMap(
    session,
    'keys',
    given,
    Object.keys(DEFAULT_KEYS),
    isCodeList,
    'a list of KeyboardEvent.code values other than Tab and modifiers, such as ["KeyJ"]',
  );
}

export function readLabels(session: Session, names: readonly string[], given: unknown): Labels {
  const isLabel = (label: unknown): boolean => typeof label === 'string' || typeof label === 'function';
  return readMap(session, 'labels', given, names, isLabel, 'a string or a function');
}

export function readSounds(session: Session, names: readonly string[], given: unknown): SoundOverrides {
  const isSource = (url: unknown): boolean => url === null || typeof url === 'string';
  return readMap(session, 'sounds', given, names, isSource, 'a URL or null');
}

function readMap<Result>(
  session: Session,
  property: string,
  given: unknown,
  known: readonly string[],
  isValid: (value: unknown) => boolean,
  expected: string,
): Result {
  const isMap = typeof (given ?? {}) === 'object';
  if (!isMap) session.report('option', `${property}=${quote(given)} is not valid: expected an object.`);
  const entries = Object.entries((isMap && given) || {}).filter(([name, value]) => {
    if (!known.includes(name)) {
      session.report(
        'option',
        `${property}.${shorten(name)} is unknown: expected one of ${known.join(', ')}.`,
      );
    } else if (isValid(value)) return true;
    else if (value !== undefined) {
      const shown = Array.isArray(value) ? `[${shorten(value.map(quote).join())}]` : quote(value);
      session.report('option', `${property}.${name}=${shown} is not valid: expected ${expected}.`);
    }
    return false;
  });
  return Object.fromEntries(entries) as Result;
}
