import { commonOptions } from './common-options.js';
import { attributeName, ruleValues, type RuleValues } from './options.js';
import { checkRecording, Playback } from './playback.js';
import { quote, readOption } from './read-option.js';
import { decodeReplay, Refusal, type Recording, type RefusalReason } from './replay-format.js';
import { readStrictly } from './strict-options.js';
import type { Outcome, Rules } from './world.js';

/** What a replay must have been played with. A rule option that is left out must be at its default. */
export interface Expected {
  game?: string;
  seed?: string | number | undefined;
  options?: Readonly<Record<string, unknown>>;
  maxTicks?: number;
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

export function verify(games: readonly Rules[], replay: unknown, expected?: Expected): Verdict {
  try {
    const recording = decodeReplay(replay);
    const rules = games.find(({ name }) => name === recording.game);
    if (!rules) throw new Refusal('unsupported', `This version has no game ${quote(recording.game)}.`);
    if (expected !== undefined) checkExpected(recording, rules, expected);
    return play(recording, rules);
  } catch (error) {
    if (error instanceof Refusal) return { valid: false, reason: error.reason, message: error.message };
    // Only reading `expected` can fail in another way.
    const cause = error instanceof Error ? error.message : quote(error);
    return { valid: false, reason: 'options', message: `The expected values cannot be used. ${cause}` };
  }
}

function checkExpected(recording: Recording, rules: Rules, expected: Expected): void {
  if (Object(expected) !== expected) throw new RangeError(`They are ${quote(expected)}: expected an object.`);
  if (expected.game !== undefined && expected.game !== recording.game) {
    throw new Refusal('game', `The replay is of "${recording.game}", not ${quote(expected.game)}.`);
  }
  if ('seed' in expected && readOption('seed', commonOptions.seed, expected.seed).value !== recording.seed) {
    throw new Refusal('seed', `The replay's seed is ${quote(recording.seed)}, not ${quote(expected.seed)}.`);
  }
  const ticks = checkRecording(recording, rules);
  if (expected.maxTicks !== undefined && !(ticks <= expected.maxTicks)) {
    throw new Refusal(
      'too-long',
      `The replay has ${ticks} ticks, and the limit is ${quote(expected.maxTicks)}.`,
    );
  }

  const wanted = ruleValues(rules.options, readStrictly(rules, expected.options));
  const opening = Object.entries(ruleValues(rules.options, recording.options));
  for (const [tick, name, value] of [
    ...opening.map((entry) => [0, ...entry] as const),
    ...recording.changes,
  ]) {
    if (value !== wanted[name]) {
      throw new Refusal(
        'options',
        `${attributeName(name)} was ${value} at tick ${tick}, not ${wanted[name]}.`,
      );
    }
  }
}

function play(recording: Recording, rules: Rules): Verified {
  const playback = new Playback(recording, rules);
  while (!playback.isFinished) playback.step();
  const { world } = playback.run;
  if (world.tick < playback.ticks || (recording.stopped && world.outcome)) {
    throw new Refusal('malformed', `The replay goes on after its run ended at tick ${world.tick}.`);
  }
  if (recording.stopped) world.end('stopped');
  const { game, seed } = recording;
  const { score, level, outcome, tick } = world;
  const options = ruleValues(rules.options, recording.options);
  return { valid: true, game, seed, options, score, level, outcome, ticks: tick };
}
