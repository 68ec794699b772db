import { DEFAULT_KEYS, type KeyMap } from '../platform/keyboard.js';
import type { SoundOverrides } from '../platform/speaker.js';
import { quote } from '../sim/read-option.js';
import type { GameContext } from './context.js';
import { commonTranslations, type Labels } from './labels.js';

/** Readers for the properties that take a map. Each keeps the good entries and reports the others. */

/** Not the browser's own keys, nor the everyday names that look like a code and are none. */
const KEY_CODE = /^(?!Tab|Control|Ctrl|Alt|Meta|(Esc|Shift|Spacebar|Return|Left|Right|Up|Down)$)[A-Z]\w+$/;

export function readKeys(game: GameContext, given: unknown): Partial<KeyMap> {
  const isCodeList = (codes: unknown): boolean =>
    Array.isArray(codes) && codes.every((code) => typeof code === 'string' && KEY_CODE.test(code));
  return readMap(
    game,
    'keys',
    given,
    DEFAULT_KEYS,
    isCodeList,
    'a list of KeyboardEvent.code values other than Tab and modifiers, such as ["KeyJ"]',
  );
}

export function readLabels(game: GameContext, given: unknown): Labels {
  const known = { ...commonTranslations, ...game.definition.translations };
  const isLabel = (label: unknown): boolean => typeof label === 'string' || typeof label === 'function';
  return readMap(game, 'labels', given, known, isLabel, 'a string or a function');
}

export function readSounds(game: GameContext, given: unknown): SoundOverrides {
  const isSource = (url: unknown): boolean => url === null || typeof url === 'string';
  return readMap(game, 'sounds', given, game.definition.sounds, isSource, 'a URL or null');
}

function readMap<Result>(
  { report }: GameContext,
  property: string,
  given: unknown,
  known: object,
  isValid: (value: unknown) => boolean,
  expected: string,
): Result {
  const isMap = typeof (given ?? {}) === 'object';
  if (!isMap) report('option', `${property}=${quote(given)} is not valid: expected an object.`);
  const entries = Object.entries((isMap && given) || {}).filter(([name, value]) => {
    if (!Object.hasOwn(known, name)) {
      report('option', `${property}.${name} is unknown: expected one of ${Object.keys(known).join(', ')}.`);
    } else if (isValid(value)) return true;
    else if (value !== undefined) {
      const shown = Array.isArray(value) ? `[${value.map(quote)}]` : quote(value);
      report('option', `${property}.${name}=${shown} is not valid: expected ${expected}.`);
    }
    return false;
  });
  return Object.fromEntries(entries) as Result;
}
