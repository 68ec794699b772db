import { findName, plainName } from '../core/nearest.js';

const each = (prefix: string, endings: Iterable<string>): string[] => [...endings].map((end) => prefix + end);

/** The `KeyboardEvent.code`s that a game may take. Tab, function keys and modifiers other than Shift are the browser's. */
export const KEY_CODES = [
  ...'Space Enter Escape Backspace Delete Insert Home End PageUp PageDown Comma Period Slash Backslash Semicolon Quote Backquote Minus Equal IntlBackslash'.split(
    ' ',
  ),
  ...each('Arrow', ['Left', 'Right', 'Up', 'Down']),
  ...each('Shift', ['Left', 'Right']),
  ...each('Bracket', ['Left', 'Right']),
  ...each('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
  ...each('Digit', '0123456789'),
  ...each('Numpad', [...'0123456789', 'Enter', 'Add', 'Subtract', 'Multiply', 'Divide', 'Decimal']),
];

/** What is printed on keys whose code is something else. */
const EVERYDAY_NAMES = new Map([
  ['esc', ['Escape']],
  ['return', ['Enter']],
  ['spacebar', ['Space']],
  ['del', ['Delete']],
  ['shift', ['ShiftLeft', 'ShiftRight']],
]);

/** The codes that a name stands for: a code in any case, a bare letter, digit or direction, or an everyday name. */
export function findKeyCodes(written: string): string[] {
  const code = ['', 'Key', 'Digit', 'Arrow']
    .map((prefix) => findName(prefix + written, KEY_CODES))
    .find(Boolean);
  return code ? [code] : (EVERYDAY_NAMES.get(plainName(written)) ?? []);
}

export function isBrowsersKey(written: string): boolean {
  return /^(tab|f\d+|(control|ctrl|alt|option|meta|cmd|command)(left|right|\+.+)?)$/.test(plainName(written));
}
