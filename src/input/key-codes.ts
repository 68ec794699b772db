import { findName } from '../core/nearest.js';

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

/** A code in any case. A bare letter, digit or direction can mean only one. */
export function findKeyCode(written: string): string | undefined {
  return ['', 'Key', 'Digit', 'Arrow'].map((prefix) => findName(prefix + written, KEY_CODES)).find(Boolean);
}
