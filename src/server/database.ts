/** A `Pool` of the `pg` package, or a `PGlite`. */
export interface Database {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

/** Runs one statement. No two may depend on sharing a connection, as a pool does not promise that. */
export type Query = <Row>(text: string, values?: unknown[]) => Promise<Row[]>;

/** Sets the database's failures apart from all others, since a request may be tried again after one. */
export class DatabaseFailure extends Error {}

export function queryOf(db: Database): Query {
  return async <Row>(text: string, values: unknown[] = []) => {
    try {
      return (await db.query(text, values)).rows as Row[];
    } catch (cause) {
      throw new DatabaseFailure(`The score server's database failed: ${describe(cause)}`, { cause });
    }
  };
}

/** A refused connection to `localhost` has a code and no message. */
function describe(cause: unknown): string {
  const { message, code } = Object(cause) as { message?: string; code?: string };
  return message || code || 'no reason was given';
}

interface Emitter {
  on(event: 'error', listener: (error: unknown) => void): unknown;
  listenerCount(event: 'error'): number;
}

/** When the database drops an idle connection, a `pg` pool that nobody listens to ends the process. */
export function surviveLostConnections(
  db: Database & Partial<Emitter>,
  report: (error: unknown) => void,
): void {
  if (db.listenerCount?.('error') === 0) db.on?.('error', (error) => report(error));
}
