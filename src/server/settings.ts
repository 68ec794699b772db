import { quote } from '../core/quote.js';
import { readBoard, type Board, type BoardSettings } from './board.js';
import { readOrigins } from './cors.js';
import { queryOf, type Database, type Query } from './database.js';
import { demandObject } from './demand-object.js';
import type { Allowance } from './rate-limit.js';
import type { NameCaller } from './read-caller.js';
import { readCount } from './read-count.js';

export interface RateLimitSettings<Context> {
  /** How many tickets, and how many scores, one caller may send for on a board in a window. 60 unless given. */
  requests?: number | undefined;
  /** The window's length. 60 unless given. */
  seconds?: number | undefined;
  /** What to count by in place of the identity, such as an address. */
  by?: NameCaller<Context> | undefined;
}

export interface ScoreServerSettings<Context = unknown> {
  db: Database;
  /** By the name that each has in its routes. */
  boards: Readonly<Record<string, BoardSettings>>;
  /** Who sent a request, or `null` for a stranger. */
  identify?: NameCaller<Context> | undefined;
  rateLimit?: RateLimitSettings<Context> | false | undefined;
  /** The origins of pages that may call this server from elsewhere, with their cookies. */
  origins?: readonly string[] | undefined;
  /** Says whether a name may be shown. */
  allowName?: ((name: string) => boolean | Promise<boolean>) | undefined;
  /** Hears the cause of each 500 and 503, which the answer never shows. `console.error` unless given. */
  onError?: ((error: unknown) => void) | undefined;
}

/** The settings, checked and complete. */
export interface Setup<Context> {
  query: Query;
  boards: ReadonlyMap<string, Board>;
  identify: NameCaller<Context> | undefined;
  rateLimit: (Allowance & Pick<RateLimitSettings<Context>, 'by'>) | null;
  origins: ReadonlySet<string>;
  allowName: ScoreServerSettings['allowName'];
  report: (error: unknown) => void;
}

const KEYS = ['db', 'boards', 'identify', 'rateLimit', 'origins', 'allowName', 'onError'];

/** Throws a `RangeError` that names the cause. */
export function readSettings<Context>(settings: ScoreServerSettings<Context>): Setup<Context> {
  demandObject("createScoreServer's argument", settings, KEYS);
  const { db, identify, allowName, onError = (error) => console.error(error) } = settings;
  if (typeof db?.query !== 'function')
    throw new RangeError('`db` must have query(text, values), as a pg Pool and a PGlite do.');
  demandFunctions({ identify, allowName, onError });
  return {
    query: queryOf(db),
    boards: readBoards(settings.boards, identify !== undefined),
    identify,
    rateLimit: readRateLimit(settings.rateLimit),
    origins: readOrigins(settings.origins ?? []),
    allowName,
    // A logger that throws or rejects must not cost the player an answer, nor end the process.
    report: (error) => void (async () => onError(error))().catch(console.error),
  };
}

function readBoards(given: ScoreServerSettings['boards'], canIdentify: boolean): Map<string, Board> {
  const entries = typeof given === 'object' && !Array.isArray(given) ? Object.entries(given ?? {}) : [];
  if (entries.length === 0)
    throw new RangeError("`boards` must name a board or more, such as { weekly: { game: 'gem-rush' } }.");

  const boards = new Map<string, Board>();
  for (const [name, settings] of entries) {
    try {
      const board = readBoard(name, settings);
      if (board.prize && !canIdentify && !board.isAnonymous)
        throw new RangeError(
          'A `prize` needs `identify`, or `anonymous: true` to let one person win every code.',
        );
      boards.set(name, board);
    } catch (error) {
      throw new RangeError(`Cannot serve the board ${quote(name)}. ${(error as Error).message}`, {
        cause: error,
      });
    }
  }
  return boards;
}

function readRateLimit<Context>(given: RateLimitSettings<Context> | false = {}): Setup<Context>['rateLimit'] {
  if (given === false) return null;
  demandObject('`rateLimit`', given, ['requests', 'seconds', 'by']);
  demandFunctions({ 'rateLimit.by': given.by });
  return {
    requests: readCount('rateLimit.requests', given.requests, { min: 1, max: 1e9, fallback: 60 }),
    seconds: readCount('rateLimit.seconds', given.seconds, { min: 1, max: 1e8, fallback: 60 }),
    by: given.by,
  };
}

function demandFunctions(settings: Record<string, unknown>): void {
  for (const [name, given] of Object.entries(settings))
    if (given !== undefined && typeof given !== 'function')
      throw new RangeError(`\`${name}\` is ${quote(given)}: expected a function.`);
}
