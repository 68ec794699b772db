import { Rejection } from './rejection.js';
import { isStorable } from './text.js';

/** In graphemes, which are what a reader counts. */
const LONGEST_NAME = 24;
/** In code points. The longest emoji has ten; more is a pile of accents that would cover other rows. */
const LONGEST_GRAPHEME = 12;
/** Checked first, since normalising and segmenting take more than linear time. */
const LONGEST_UNTIDIED = 2000;

/** Bidi controls among them. Joiners and tags stay, as Persian, Indic scripts and emoji are spelt with them. */
const INVISIBLE_FORMATTING = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])\p{Cf}/gu;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

const graphemes = new Intl.Segmenter();

/** The name as the board shows it. */
export function readName(given: unknown): string {
  if (typeof given !== 'string') throw refused('`name` must be a string.');
  if (given.length > LONGEST_UNTIDIED) throw tooLong();
  const name = given.replace(INVISIBLE_FORMATTING, '').replace(/\s+/g, ' ').trim().normalize('NFC');
  if (!isStorable(name) || /\p{Cc}/u.test(name))
    throw refused('The name has a control character or a broken one.');
  if (!VISIBLE.test(name)) throw refused('The name is empty.');

  const letters = [...graphemes.segment(name)];
  if (letters.length > LONGEST_NAME) throw tooLong();
  if (letters.some(({ segment }) => [...segment].length > LONGEST_GRAPHEME))
    throw refused('The name has too many marks on one character.');
  return name;
}

function tooLong(): Rejection {
  return refused(`The name is longer than ${LONGEST_NAME} characters.`);
}

function refused(message: string): Rejection {
  return new Rejection(400, 'name', message);
}
