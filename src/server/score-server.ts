import { quote } from '../core/quote.js';
import type { Board } from './board.js';
import { addCodes, codesLeft, removeCodes, winners, type Winner } from './codes.js';
import { surviveLostConnections } from './database.js';
import { removeEntry, topEntries, type Entry } from './entries.js';
import { readCodes, type Codes } from './read-codes.js';
import { readCount } from './read-count.js';
import { respond } from './respond.js';
import { prepareSchema } from './schema.js';
import { readSettings, type ScoreServerSettings } from './settings.js';

/** Only `fetch` is for players. The rest are the owner's tools, and have no route. */
export interface ScoreServer<Context = unknown> {
  /** Never rejects. `context` is handed on to `identify` and `rateLimit.by`. */
  fetch: (request: Request, context?: Context) => Promise<Response>;
  /** The best entries, 100 unless told, with the identity and the replay of each. */
  entries: (board: string, limit?: number) => Promise<Entry[]>;
  /** Takes an entry off the board, and says whether it was there. A code that it won stays won. */
  remove: (board: string, id: string | number) => Promise<boolean>;
  /** Everyone who has won a code, earliest first. */
  winners: (board: string) => Promise<Winner[]>;
  /** Returns how many were new to the board. */
  addCodes: (board: string, codes: Codes) => Promise<number>;
  /** Withdraws for good those that nobody has won, and returns how many. */
  removeCodes: (board: string, codes: Codes) => Promise<number>;
  codesLeft: (board: string) => Promise<number>;
}

/** Checks the settings, makes the tables if they are missing, and adds each prize's codes. */
export async function createScoreServer<Context = unknown>(
  settings: ScoreServerSettings<Context>,
): Promise<ScoreServer<Context>> {
  const setup = readSettings(settings);
  const { query, boards } = setup;
  surviveLostConnections(settings.db, setup.report);
  await prepareSchema(query);
  for (const { name, prize } of boards.values()) if (prize) await addCodes(query, name, prize.codes);

  const find = (name: string): Board => {
    const board = boards.get(name);
    if (board) return board;
    throw new RangeError(
      `There is no board ${quote(name)}: expected one of ${[...boards.keys()].join(', ')}.`,
    );
  };

  return {
    fetch: (request, context) => respond(setup, request, context as Context),
    entries: async (board, limit) =>
      topEntries(query, find(board).name, readCount('limit', limit, { min: 1, max: 1e9, fallback: 100 })),
    remove: async (board, id) => removeEntry(query, find(board).name, id),
    winners: async (board) => winners(query, find(board).name),
    async addCodes(board, codes) {
      if (!find(board).prize)
        throw new RangeError(`The board ${quote(board)} has no \`prize\` to give codes for.`);
      return addCodes(query, board, readCodes(codes));
    },
    removeCodes: async (board, codes) => removeCodes(query, find(board).name, readCodes(codes)),
    codesLeft: async (board) => codesLeft(query, find(board).name),
  };
}
