import { commonOptions } from '../core/common-options.js';
import { attributeName, ruleValues, type RuleValues } from '../core/options.js';
import { messageOf, quote } from '../core/quote.js';
import { readOption } from '../core/read-option.js';
import { rulesOf, type OwnGame, type Rules } from '../core/rules.js';
import { Run } from '../core/run.js';
import { readStrictly } from '../core/strict-options.js';
import type { Outcome } from '../core/world.js';
import { decodeReplay, Refusal, type Recording, type RefusalReason } from './format.js';
import { Playback } from './playback.js';

/** What a replay must have been played with. A rule option that is left out must be at its default. */
export interface Expected {
  game?: string;
  seed?: string | number | undefined;
  options?: Readonly<Record<string, unknown>>;
  maxTicks?: number;
}

/** The same for a game of one's own, which is given itself in place of its name. */
export interface ExpectedOfOwnGame extends Omit<Expected, 'game'> {
  game: OwnGame;
}

export interface Verified {
  valid: true;
  game: string;
  seed: string;
  /** The rule options that the run began with. */
  options: RuleValues;
  score: number;
  level: number | null;
  /** `null` for a replay that was taken before the run ended. */
  outcome: Outcome | null;
  ticks: number;
}

export interface Refused {
  valid: false;
  reason: RefusalReason;
  message: string;
}

export type Verdict = Verified | Refused;

export function verify(
  games: readonly Rules[],
  replay: unknown,
  expected?: Expected | ExpectedOfOwnGame,
): Verdict {
  try {
    const recording = decodeReplay(replay);
    const rules = rulesOf(expected?.game) ?? games.find(({ tag }) => tag === recording.game);
    if (!rules) {
      const advice = 'A game of your own must be given itself, as `game` in what is expected.';
      throw new Refusal('unsupported', `This version has no game ${quote(recording.game)}. ${advice}`);
    }
    if (expected !== undefined) checkOpening(recording, expected);
    const playback = new Playback(recording, rules);
    if (expected !== undefined) checkPlay(playback, rules, expected);
    return play(playback, rules);
  } catch (error) {
    if (error instanceof Refusal) return { valid: false, reason: error.reason, message: error.message };
    // Only reading `expected` can fail in another way.
    const message = `The expected values cannot be used. ${messageOf(error)}`;
    return { valid: false, reason: 'options', message };
  }
}

function checkOpening({ game, seed }: Recording, expected: Expected | ExpectedOfOwnGame): void {
  if (Object(expected) !== expected) throw new RangeError(`They are ${quote(expected)}: expected an object.`);
  const tag = rulesOf(expected.game)?.tag ?? expected.game;
  if (tag !== undefined && tag !== game) {
    throw new Refusal('game', `The replay is of ${quote(game)}, not ${quote(tag)}.`);
  }
  if ('seed' in expected && readOption('seed', commonOptions.seed, expected.seed).value !== seed) {
    throw new Refusal('seed', `The replay's seed is ${quote(seed)}, not ${quote(expected.seed)}.`);
  }
}

function checkPlay({ recording, ticks }: Playback, rules: Rules, expected: Omit<Expected, 'game'>): void {
  if (expected.maxTicks !== undefined && !(ticks <= expected.maxTicks)) {
    const message = `The replay has ${ticks} ticks, and the limit is ${quote(expected.maxTicks)}.`;
    throw new Refusal('too-long', message);
  }
  const wanted = ruleValues(rules.options, readStrictly(rules, expected.options));
  const opening = Object.entries(ruleValues(rules.options, recording.options));
  const settings = [...opening.map((entry) => [0, ...entry] as const), ...recording.changes];
  for (const [tick, name, value] of settings) {
    if (value === wanted[name]) continue;
    throw new Refusal('options', `${attributeName(name)} was ${value} at tick ${tick}, not ${wanted[name]}.`);
  }
}

function play(playback: Playback, rules: Rules): Verified {
  const { recording } = playback;
  const { world } = playThrough(playback, rules);
  if (world.tick < playback.ticks || (recording.stopped && world.outcome)) {
    throw new Refusal('malformed', `The replay goes on after its run ended at tick ${world.tick}.`);
  }
  if (recording.stopped) world.end('stopped');
  const { game, seed } = recording;
  const { score, level, outcome, tick } = world;
  const options = ruleValues(rules.options, recording.options);
  return { valid: true, game, seed, options, score, level, outcome, ticks: tick };
}

function playThrough(playback: Playback, rules: Rules): Run {
  try {
    const run = new Run(rules, playback.recording);
    while (!playback.isSpent(run)) run.step(playback.next(run));
    return run;
  } catch (error) {
    throw new Refusal('unsupported', `The game's rules threw while playing it: ${messageOf(error)}`);
  }
}
