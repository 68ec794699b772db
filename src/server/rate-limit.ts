import type { Query } from './database.js';
import { Rejection } from './rejection.js';

export interface Allowance {
  requests: number;
  seconds: number;
}

/** Each window that opens clears away up to this many that have closed. */
const SWEEP_SIZE = 100;

/** Counts a request in the key's window, which opens with its first, and refuses one too many. */
export async function countRequest(
  query: Query,
  key: string,
  { requests, seconds }: Allowance,
): Promise<void> {
  const rows = await query<{ made: number; secondsLeft: number }>(
    `INSERT INTO scroll_shooter_rates AS rate (key, requests, resets_at)
     VALUES ($1, 1, now() + make_interval(secs => $2))
     ON CONFLICT (key) DO UPDATE SET
       requests = CASE WHEN rate.resets_at > now() THEN rate.requests + 1 ELSE 1 END,
       resets_at = CASE WHEN rate.resets_at > now() THEN rate.resets_at ELSE excluded.resets_at END
     RETURNING requests AS made, ceil(extract(epoch FROM resets_at - now()))::integer AS "secondsLeft"`,
    [key, seconds],
  );
  const [{ made, secondsLeft }] = rows as [(typeof rows)[number]];
  if (made === 1) await sweep(query);
  if (made <= requests) return;
  const wait = Math.min(secondsLeft, seconds);
  throw new Rejection(429, 'rate', `Too many requests. Try again in ${wait} s.`, {
    'retry-after': String(wait),
  });
}

/** Apart from the count, as two counts that had each swept the other's row would deadlock. */
async function sweep(query: Query): Promise<void> {
  await query(
    `DELETE FROM scroll_shooter_rates WHERE key = ANY (ARRAY(
       SELECT key FROM scroll_shooter_rates WHERE resets_at < now()
       ORDER BY resets_at LIMIT ${SWEEP_SIZE} FOR UPDATE SKIP LOCKED
     ))`,
  );
}
