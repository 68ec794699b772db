import type { Query } from './database.js';
import { Rejection } from './rejection.js';

const LIFETIME_SECONDS = 24 * 60 * 60;
/** Each new ticket clears away up to this many expired ones, so they go faster than they come. */
const SWEEP_SIZE = 100;
/** A ticket begins with its expiry in Unix seconds, so that one that was swept can still be called expired. */
const TICKET_SHAPE = /^(\d{10,11})-[\da-f-]{36}$/;

export interface Ticket {
  ticket: string;
  seed: string;
  expiresAt: string;
}

/** What a used ticket holds for good. */
export interface StoredRun {
  replay: string;
  score: number;
  code: string | null;
  entryId: string;
}

export interface HeldTicket {
  seed: string;
  /** By the database's clock, which all servers share. */
  ageSeconds: number;
  /** `null` while the ticket is unused. */
  run: StoredRun | null;
}

const RUN_COLUMNS = 'replay, score, code, entry_id::text AS "entryId"';

export async function issueTicket(query: Query, board: string, identity: string | null): Promise<Ticket> {
  const seed = crypto.randomUUID();
  const rows = await query<{ ticket: string }>(
    `WITH swept AS (
       DELETE FROM scroll_shooter_runs WHERE ticket = ANY (ARRAY(
         SELECT ticket FROM scroll_shooter_runs
         WHERE used_at IS NULL AND issued_at < now() - interval '${LIFETIME_SECONDS} seconds'
         ORDER BY issued_at LIMIT ${SWEEP_SIZE} FOR UPDATE SKIP LOCKED
       ))
     )
     INSERT INTO scroll_shooter_runs (ticket, board, identity, seed, issued_at)
     VALUES (floor(extract(epoch FROM now()) + ${LIFETIME_SECONDS})::bigint || '-' || $1::text, $2, $3, $4, now())
     RETURNING ticket`,
    [crypto.randomUUID(), board, identity, seed],
  );
  const [{ ticket }] = rows as [{ ticket: string }];
  return { ticket, seed, expiresAt: new Date(expiryOf(ticket)).toISOString() };
}

/** Finds a ticket that this identity may use, or has used, on this board. */
export async function findTicket(
  query: Query,
  ticket: string,
  board: string,
  identity: string | null,
): Promise<HeldTicket> {
  if (!TICKET_SHAPE.test(ticket)) throw unknownTicket();
  type Row = StoredRun &
    Omit<HeldTicket, 'run'> & { board: string; identity: string | null; isUsed: boolean };
  const [row] = await query<Row>(
    `SELECT board, identity, seed, extract(epoch FROM now() - issued_at)::float8 AS "ageSeconds",
       used_at IS NOT NULL AS "isUsed", ${RUN_COLUMNS}
     FROM scroll_shooter_runs WHERE ticket = $1`,
    [ticket],
  );
  if (!row) throw expiryOf(ticket) <= Date.now() ? expiredTicket() : unknownTicket();
  if (row.board !== board) throw new Rejection(403, 'ticket', 'This ticket is for another board.');
  if (row.identity !== identity)
    throw new Rejection(403, 'ticket', 'This ticket was given to another player.');
  if (!row.isUsed && row.ageSeconds > LIFETIME_SECONDS) throw expiredTicket();
  return { seed: row.seed, ageSeconds: row.ageSeconds, run: row.isUsed ? row : null };
}

export interface Claim {
  ticket: string;
  replay: string;
  name: string;
  score: number;
  earnsPrize: boolean;
}

/** Returns the run that the ticket now holds, which is another request's if that came first. */
export async function claimTicket(query: Query, claim: Claim): Promise<StoredRun> {
  const { ticket, replay, name, score, earnsPrize } = claim;
  const [run] = await query<StoredRun>(
    `SELECT ${RUN_COLUMNS} FROM scroll_shooter_claim($1, $2, $3, $4, $5)`,
    [ticket, replay, name, score, earnsPrize],
  );
  // It was swept while its run was being checked.
  if (!run) throw expiredTicket();
  return run;
}

function expiryOf(ticket: string): number {
  return Number(TICKET_SHAPE.exec(ticket)?.[1]) * 1000;
}

function unknownTicket(): Rejection {
  return new Rejection(403, 'ticket', 'This server did not give out that ticket.');
}

function expiredTicket(): Rejection {
  return new Rejection(410, 'expired', 'This ticket has expired: a ticket lasts 24 hours.');
}
