import { isStorable } from './text.js';

/** A list, or text with one code a line. */
export type Codes = string | readonly string[];

const LONGEST_CODE = 500;
const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;

/** Reads codes as people paste them. A `RangeError` says where a bad one is, and never shows it. */
export function readCodes(given: unknown): string[] {
  const isText = typeof given === 'string';
  if (!isText && !Array.isArray(given))
    throw new RangeError('`codes` must be an array of strings, or text with one code a line.');

  const items: unknown[] = isText ? given.split(LINE_BREAK) : [...given];
  const codes = items.flatMap((item, index) => {
    const fault = (what: string): RangeError =>
      new RangeError(`${isText ? 'Line' : 'Item'} ${index + 1} of \`codes\` ${what}.`);
    if (typeof item !== 'string') throw fault('is not a string');
    // Cf covers a byte order mark, and the invisible characters that pasting brings along.
    const lines = item.split(LINE_BREAK).map((line) => line.replace(/\p{Cf}/gu, '').trim());
    for (const code of lines) {
      if (isText && /[,;\t]/.test(code))
        throw fault('has a comma, semicolon or tab: give one code a line, or an array');
      if (!isStorable(code) || /[\p{Cc}\ufffd]/u.test(code))
        throw fault('has a control character or a broken one: save the file as UTF-8');
      if (code.length > LONGEST_CODE) throw fault(`is longer than ${LONGEST_CODE} characters`);
    }
    return lines.filter(Boolean);
  });
  return [...new Set(codes)];
}
