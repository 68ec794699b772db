/** Replay format 1. `docs/formats.md` describes the layout; nothing here may change for that version. */
import type { InputBits } from '../core/buttons.js';
import { hash } from '../core/math.js';
import type { RuleValues } from '../core/options.js';
import { candidatesIn } from './unwrap.js';

export const MAX_TICKS = 720_000;
export const MAX_CHARACTERS = 1_000_000;

/** Leaves room for line breaks and a link around the longest replay. */
const MOST_WRAPPED_CHARACTERS = 1_100_000;

const VERSION = '1';
const SIZE_DIGITS = 5;
const CHECKSUM_DIGITS = 8;
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** Symbols below this are inputs; the others are digits, in this base, of how often an input repeats. */
const BASE = 32;

export type RefusalReason =
  'malformed' | 'unsupported' | 'too-long' | 'game' | 'seed' | 'options' | 'revision';

export class Refusal extends Error {
  constructor(
    readonly reason: RefusalReason,
    message: string,
  ) {
    super(message);
  }
}

/** What a run began with. */
export interface Opening {
  game: string;
  revision: number;
  seed: string;
  options: RuleValues;
}

/** The option has this value once `tick` ticks have been played. */
export type OptionChange = [tick: number, name: string, value: number];

export interface Recording extends Opening {
  changes: OptionChange[];
  stopped: boolean;
  /** Spans of input, still encoded. */
  inputs: string;
}

/** Never longer than one character a tick, which is why any two hours of input fit. */
export function encodeSpan(input: InputBits, ticks: number): string {
  let digits = '';
  for (let rest = ticks - 1; rest > 0; rest = Math.floor(rest / BASE)) {
    digits = ALPHABET.charAt(BASE + (rest % BASE)) + digits;
  }
  return ALPHABET.charAt(input) + digits;
}

export function* decodeSpans(inputs: string): Generator<[input: InputBits, ticks: number], void> {
  for (let at = 0; at < inputs.length;) {
    const input = ALPHABET.indexOf(inputs.charAt(at++));
    if (input >= BASE) throw damaged();
    let repeats = 0;
    for (let symbol; (symbol = ALPHABET.indexOf(inputs.charAt(at))) >= BASE; at++) {
      repeats = repeats * BASE + symbol - BASE;
    }
    yield [input, repeats + 1];
  }
}

export function encodeReplay({ game, revision, seed, options, changes, stopped, inputs }: Recording): string {
  const json = JSON.stringify([game, revision, seed, options, changes, stopped]);
  const ascii = json.replace(/[^ -~]/g, (character) => `\\u${hex(character.charCodeAt(0), 4)}`);
  const header = btoa(ascii).replace(/=/g, '').replace(/\+/g, '-').replace(/\//g, '_');
  const body = VERSION + hex(header.length, SIZE_DIGITS) + header + inputs;
  return body + hex(hash(body), CHECKSUM_DIGITS);
}

/** Checks the envelope and the shape of what it holds, or throws a `Refusal`. */
export function decodeReplay(replay: unknown): Recording {
  const body = findReplay(typeof replay === 'string' ? replay : '').slice(0, -CHECKSUM_DIGITS);
  if (body[0] !== VERSION)
    throw new Refusal('unsupported', `Replay format ${body[0]} needs a newer version.`);

  const headerStart = VERSION.length + SIZE_DIGITS;
  const headerEnd = headerStart + Number(`0x${body.slice(VERSION.length, headerStart)}`);
  const [game, revision, seed, options, changes, stopped] = parseHeader(body.slice(headerStart, headerEnd));
  const isWellFormed =
    headerEnd <= body.length &&
    typeof game === 'string' &&
    Number.isInteger(revision) &&
    typeof seed === 'string' &&
    Object(options) === options &&
    Array.isArray(changes) &&
    changes.every((change) => Array.isArray(change) && typeof change[1] === 'string') &&
    typeof stopped === 'boolean';
  if (!isWellFormed) throw damaged();
  return { game, revision, seed, options, changes, stopped, inputs: body.slice(headerEnd) } as Recording;
}

function findReplay(text: string): string {
  const tooLong = new Refusal('too-long', `The replay is longer than ${MAX_CHARACTERS} characters.`);
  if (text.length > MOST_WRAPPED_CHARACTERS) throw tooLong;
  const found = new Set<string>();
  for (const candidate of candidatesIn(text)) {
    if (candidate.length > MAX_CHARACTERS) throw tooLong;
    const body = candidate.slice(0, -CHECKSUM_DIGITS);
    if (body && candidate.endsWith(hex(hash(body), CHECKSUM_DIGITS))) found.add(candidate);
  }
  const [replay] = found;
  if (found.size > 1) throw new Refusal('malformed', 'This text holds more than one replay.');
  if (!replay) throw damaged();
  return replay;
}

export function damaged(): Refusal {
  return new Refusal('malformed', 'This is not a whole replay: it was cut short or altered.');
}

function parseHeader(header: string): unknown[] {
  try {
    return [...(JSON.parse(atob(header.replace(/-/g, '+').replace(/_/g, '/'))) as unknown[])];
  } catch {
    throw damaged();
  }
}

function hex(value: number, digits: number): string {
  return value.toString(16).padStart(digits, '0');
}
