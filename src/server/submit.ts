import { decodeReplay, encodeReplay, Refusal } from '../replay/format.js';
import type { Board } from './board.js';
import { rankOf } from './entries.js';
import { judge } from './judge.js';
import { readName } from './read-name.js';
import { Rejection } from './rejection.js';
import type { Setup } from './settings.js';
import { claimTicket, findTicket, type HeldTicket, type StoredRun } from './tickets.js';

export interface Submission {
  ticket: string;
  replay: string;
  name: string;
}

export interface Receipt {
  /** This run's result. */
  score: number;
  /** Of the player's best run, as of now. `null` once the owner has removed the entry. */
  rank: number | null;
  code: string | null;
}

export function readSubmission({ ticket, replay, name }: Record<string, unknown>): Submission {
  if (typeof ticket !== 'string') throw new Rejection(400, 'ticket', '`ticket` must be a string.');
  if (typeof replay !== 'string') throw new Rejection(400, 'malformed', '`replay` must be a string.');
  return { ticket, replay, name: readName(name) };
}

/** A retry is answered from what was stored, so it holds after the rules or the board have changed. */
export async function submit(
  { query, allowName }: Pick<Setup<unknown>, 'query' | 'allowName'>,
  board: Board,
  identity: string | null,
  { ticket, replay: sent, name }: Submission,
): Promise<Receipt> {
  const held = await findTicket(query, ticket, board.name, identity);
  const replay = unwrap(sent, held);

  const store = async (): Promise<StoredRun> => {
    if (allowName && !(await allowName(name)))
      throw new Rejection(400, 'name', 'That name is not allowed here.');
    const score = judge(board, held, replay);
    const mayWin = identity !== null || board.isAnonymous;
    const earnsPrize = mayWin && board.prize !== null && score >= board.prize.score;
    return claimTicket(query, { ticket, replay, name, score, earnsPrize });
  };
  const run = held.run ?? (await store());
  if (run.replay !== replay) throw usedTicket();
  // Counted after the claim, so that no lock is held meanwhile.
  return { score: run.score, rank: await rankOf(query, run.entryId), code: run.code };
}

/** The replay alone, without any text that it came in. */
function unwrap(sent: string, held: HeldTicket): string {
  try {
    return encodeReplay(decodeReplay(sent));
  } catch (error) {
    if (held.run) throw usedTicket();
    // Anything but a `Refusal` is a header that is nested too deeply to write.
    throw error instanceof Refusal
      ? new Rejection(422, error.reason, error.message)
      : new Rejection(422, 'malformed', 'This is not a replay.');
  }
}

function usedTicket(): Rejection {
  return new Rejection(409, 'used', 'This ticket was already used for another run.');
}
