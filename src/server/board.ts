import { findGame, type GameName } from '../catalogue.js';
import { commonOptions } from '../core/common-options.js';
import { defaultIn } from '../core/modes.js';
import { isRule, type OptionValue } from '../core/options.js';
import { quote } from '../core/quote.js';
import { readOption } from '../core/read-option.js';
import type { OwnGame, Rules } from '../core/rules.js';
import { readStrictly } from '../core/strict-options.js';
import { TICKS_PER_SECOND } from '../core/time.js';
import { MAX_TICKS } from '../replay/format.js';
import { demandObject } from './demand-object.js';
import { readCodes, type Codes } from './read-codes.js';
import { readCount } from './read-count.js';

export interface PrizeSettings {
  /** The least result that wins a code. */
  score: number;
  /** Added to those in the database, and given out in order. */
  codes?: Codes | undefined;
}

export interface BoardSettings {
  /** A built-in game's tag, or what `defineGame` or `defineRules` returned. */
  game: GameName | OwnGame;
  /** What a run must be played with. A rule option that is left out is at its default, but for `orientation`. */
  options?: Readonly<Record<string, unknown>> | undefined;
  /** The longest run, in ticks of 10 ms. Half an hour unless given, or the game's `duration` if that is longer. */
  maxTicks?: number | undefined;
  prize?: PrizeSettings | undefined;
  /** Lets a stranger win a code, and so with every run. */
  anonymous?: boolean | undefined;
}

export interface Board {
  name: string;
  rules: Rules;
  /** As a ticket gives them. Without an `orientation`, either is taken. */
  options: Record<string, OptionValue>;
  maxTicks: number;
  prize: { score: number; codes: string[] } | null;
  isAnonymous: boolean;
}

const DEFAULT_MAX_TICKS = 30 * 60 * TICKS_PER_SECOND;
const NAME_SHAPE = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]{0,63}$/u;

/** Throws a `RangeError` that names the cause. */
export function readBoard(name: string, settings: BoardSettings): Board {
  if (!NAME_SHAPE.test(name))
    throw new RangeError(
      'Its name goes in a URL: use up to 64 letters, digits, hyphens, dots and underscores.',
    );
  demandObject('The board', settings, ['game', 'options', 'maxTicks', 'prize', 'anonymous']);
  const { anonymous = false } = settings;
  if (typeof anonymous !== 'boolean')
    throw new RangeError(`\`anonymous\` is ${quote(anonymous)}: expected true or false.`);

  const rules = findGame(settings.game);
  const options = completeOptions(rules, settings.options);
  const durationTicks = Math.ceil(Number(options.duration ?? 0) * TICKS_PER_SECOND);
  const fallback = Math.min(Math.max(DEFAULT_MAX_TICKS, durationTicks), MAX_TICKS);
  const maxTicks = readCount('maxTicks', settings.maxTicks, { min: 1, max: MAX_TICKS, fallback });
  const prize = settings.prize === undefined ? null : readPrize(settings.prize);
  return { name, rules, options, maxTicks, prize, isAnonymous: anonymous };
}

/** The mode's defaults are spelt out, so that a ticket overrides whatever the page has set. */
function completeOptions(rules: Rules, given: unknown): Board['options'] {
  const { seed, orientation, ...named } = readStrictly(rules, given);
  const { isUnset } = readOption('orientation', commonOptions.orientation, Object(given).orientation);
  if (seed) throw new RangeError('Its options have a `seed`, but each ticket brings its own.');
  const values = Object.entries(rules.options)
    .filter(([name, option]) => name !== 'orientation' && (isRule(option) || name in named))
    .map(([name]) => [name, named[name] ?? defaultIn(rules, named.mode, name)] as const);
  return { ...Object.fromEntries(values), ...(!isUnset && orientation !== 'auto' && { orientation }) };
}

function readPrize(prize: PrizeSettings): Board['prize'] {
  demandObject('`prize`', prize, ['score', 'codes']);
  return {
    score: readCount('prize.score', prize.score, { min: 0, max: Number.MAX_SAFE_INTEGER }),
    codes: readCodes(prize.codes ?? []),
  };
}
