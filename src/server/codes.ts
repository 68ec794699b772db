import type { Query } from './database.js';

export interface Winner {
  /** `null` for a stranger on an anonymous board. */
  identity: string | null;
  code: string;
  /** The name, score and replay are those of the run that won. */
  name: string;
  score: number;
  replay: string;
  wonAt: string;
}

/** Returns how many were new. Servers that start together insert in one order, and so cannot deadlock. */
export async function addCodes(query: Query, board: string, codes: string[]): Promise<number> {
  return count(
    query,
    `WITH added AS (
       INSERT INTO scroll_shooter_codes (board, code, batch, line)
       SELECT $1::text, code, (SELECT nextval('scroll_shooter_code_batches')), line
       FROM unnest($2::text[]) WITH ORDINALITY AS given (code, line) ORDER BY code
       ON CONFLICT (board, code) DO NOTHING RETURNING 1
     ) SELECT count(*)::integer FROM added`,
    [board, codes],
  );
}

/** Returns how many were still to be won. It locks them in the order that a claim does. */
export async function removeCodes(query: Query, board: string, codes: string[]): Promise<number> {
  return count(
    query,
    `WITH removed AS (
       UPDATE scroll_shooter_codes SET is_available = false WHERE board = $1 AND code = ANY (ARRAY(
         SELECT code FROM scroll_shooter_codes WHERE board = $1 AND is_available AND code = ANY ($2::text[])
         ORDER BY batch, line, code FOR UPDATE
       )) RETURNING 1
     ) SELECT count(*)::integer FROM removed`,
    [board, codes],
  );
}

export function codesLeft(query: Query, board: string): Promise<number> {
  return count(
    query,
    'SELECT count(*)::integer FROM scroll_shooter_codes WHERE board = $1 AND is_available',
    [board],
  );
}

export function winners(query: Query, board: string): Promise<Winner[]> {
  return query<Winner>(
    `SELECT prize.identity, prize.code, run.name, run.score, run.replay,
       to_char(run.used_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') AS "wonAt"
     FROM scroll_shooter_codes prize JOIN scroll_shooter_runs run USING (ticket)
     WHERE prize.board = $1 ORDER BY run.used_at, prize.batch, prize.line`,
    [board],
  );
}

async function count(query: Query, text: string, values: unknown[]): Promise<number> {
  const [row] = await query<{ count: number }>(text, values);
  return row?.count ?? 0;
}
