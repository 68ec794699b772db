import { rulesIn } from '../core/modes.js';
import { Run } from '../core/run.js';
import { TICKS_PER_SECOND } from '../core/time.js';
import { verify, type Verified } from '../replay/verify.js';
import type { Board } from './board.js';
import { Rejection } from './rejection.js';
import type { HeldTicket } from './tickets.js';

/** For a player's clock that runs a little faster than the database's. */
const CLOCK_SLACK_TICKS = TICKS_PER_SECOND;

/** Plays the run again and returns its result, or throws a `Rejection`. */
export function judge(board: Board, { seed, ageSeconds }: HeldTicket, replay: string): number {
  const ticksHeld = Math.floor(ageSeconds * TICKS_PER_SECOND) + CLOCK_SLACK_TICKS;
  const verdict = verify([], replay, {
    game: board.rules,
    revision: 'latest',
    seed,
    options: { orientation: 'auto', ...board.options },
    maxTicks: Math.min(board.maxTicks, ticksHeld),
  });
  if (!verdict.valid) {
    const isTooSoon = verdict.reason === 'too-long' && ticksHeld < board.maxTicks;
    const cause = isTooSoon ? ' A run cannot be longer than its ticket is old.' : '';
    throw new Rejection(422, verdict.reason, verdict.message + cause);
  }
  if (verdict.outcome === null)
    throw new Rejection(422, 'malformed', 'The run is unfinished: this replay was taken before its end.');

  const result = resultOf(board, verdict);
  if (!Number.isFinite(result)) throw new Rejection(422, 'unsupported', `The game's result was ${result}.`);
  return result;
}

/** As for `best`, the level that a run merely began at is no result. */
function resultOf({ rules }: Board, verdict: Verified): number {
  if (rulesIn(rules, verdict.options.mode).result !== 'level') return verdict.score;
  const hasProgress = verdict.score > 0 || verdict.level !== new Run(rules, verdict).world.level;
  return hasProgress ? (verdict.level ?? 0) : 0;
}
