import type { Query } from './database.js';

/** A place on a board, as anyone may see it. */
export interface Score {
  id: string;
  rank: number;
  name: string;
  score: number;
}

/** A place on a board, as its owner sees it. */
export interface Entry extends Score {
  identity: string | null;
  replay: string;
}

/** Any such number fits a `bigint`. */
const ID_SHAPE = /^\d{1,18}$/;

export async function topScores(query: Query, board: string, limit: number): Promise<Score[]> {
  const rows = await query<Omit<Score, 'rank'>>(
    `SELECT id::text, name, score FROM scroll_shooter_entries
     WHERE board = $1 ORDER BY score DESC, arrival LIMIT $2`,
    [board, limit],
  );
  return rows.map(({ id, name, score }, index) => ({ id, rank: index + 1, name, score }));
}

export async function topEntries(query: Query, board: string, limit: number): Promise<Entry[]> {
  const rows = await query<Omit<Entry, 'rank'>>(
    `SELECT entry.id::text, entry.name, entry.score, entry.identity, run.replay
     FROM scroll_shooter_entries entry JOIN scroll_shooter_runs run USING (ticket)
     WHERE entry.board = $1 ORDER BY entry.score DESC, entry.arrival LIMIT $2`,
    [board, limit],
  );
  return rows.map((row, index) => ({ ...row, rank: index + 1 }));
}

/** `null` for an entry that was removed. It counts the ties that came later, as a new best has next to none. */
export async function rankOf(query: Query, entryId: string): Promise<number | null> {
  const [row] = await query<{ rank: number }>(
    `SELECT (
       (SELECT sum(entries) FROM scroll_shooter_score_counts WHERE board = own.board AND score >= own.score)
       - (SELECT count(*) FROM scroll_shooter_entries
          WHERE board = own.board AND score = own.score AND arrival > own.arrival)
     )::integer AS rank
     FROM scroll_shooter_entries own WHERE id = $1::bigint`,
    [entryId],
  );
  return row?.rank ?? null;
}

/** Its runs stay, so a retry of one finds its ticket used and puts nothing back. */
export async function removeEntry(query: Query, board: string, id: string | number): Promise<boolean> {
  const digits = String(id).trim();
  if (!ID_SHAPE.test(digits)) return false;
  const rows = await query(
    'DELETE FROM scroll_shooter_entries WHERE board = $1 AND id = $2::bigint RETURNING 1',
    [board, digits],
  );
  return rows.length > 0;
}
