/** Readers for the properties that take a map. Each keeps the entries whose values it can use, and reports the others. */
import { quote, shorten } from '../core/quote.js';

export type MapProperty = 'keys' | 'labels' | 'sounds';
export type PageMap = Readonly<Record<string, unknown>>;

/** Not the browser's own keys, nor the everyday names that look like a code and are none. */
const KEY_CODE = /^(?!Tab|Control|Ctrl|Alt|Meta|(Esc|Shift|Spacebar|Return|Left|Right|Up|Down)$)[A-Z]\w+$/;

const VALUES: Record<MapProperty, { isValid(value: unknown): boolean; expected: string }> = {
  keys: {
    isValid: (codes) =>
      Array.isArray(codes) && codes.every((code) => typeof code === 'string' && KEY_CODE.test(code)),
    expected: 'a list of KeyboardEvent.code values other than Tab and modifiers, such as ["KeyJ"]',
  },
  labels: {
    isValid: (label) => typeof label === 'string' || typeof label === 'function',
    expected: 'a string or a function',
  },
  sounds: { isValid: (url) => url === null || typeof url === 'string', expected: 'a URL or null' },
};

export function readMap(
  property: MapProperty,
  given: unknown,
  known: readonly string[],
  report: (message: string) => void = () => undefined,
): PageMap {
  const { isValid, expected } = VALUES[property];
  const isMap = typeof (given ?? {}) === 'object';
  if (!isMap) report(`${property}=${quote(given)} is not valid: expected an object.`);
  const entries = Object.entries((isMap && given) || {}).filter(([name, value]) => {
    if (!known.includes(name))
      report(`${property}.${shorten(name)} is unknown: expected one of ${known.join(', ')}.`);
    else if (isValid(value)) return true;
    else if (value !== undefined) {
      const shown = Array.isArray(value) ? `[${shorten(value.map(quote).join())}]` : quote(value);
      report(`${property}.${name}=${shown} is not valid: expected ${expected}.`);
    }
    return false;
  });
  return Object.fromEntries(entries);
}
