import { quote } from '../core/quote.js';
import { readOption } from '../core/read-option.js';
import type { Board } from './board.js';
import { topScores } from './entries.js';
import { countRequest } from './rate-limit.js';
import { readBody } from './read-body.js';
import { readCaller } from './read-caller.js';
import { Rejection } from './rejection.js';
import type { Setup } from './settings.js';
import { readSubmission, submit } from './submit.js';
import { issueTicket } from './tickets.js';

export interface Answer {
  status: number;
  body?: object;
  headers?: Record<string, string>;
}

const METHODS = { runs: ['POST', 'OPTIONS'], scores: ['GET', 'HEAD', 'POST', 'OPTIONS'] };
type Resource = keyof typeof METHODS;

/** Beside a replay's inputs, which take at most a byte a tick: its header, the ticket and the name. */
const BODY_OVERHEAD_BYTES = 16_000;
const LIMIT = { type: 'number', unit: 'count', default: 10, min: 0, max: 100 } as const;

/** Throws a `Rejection` for a request that is at fault. */
export async function route<Context>(
  setup: Setup<Context>,
  request: Request,
  context: Context,
): Promise<Answer> {
  const url = new URL(request.url);
  const { board, resource } = match(setup.boards, url.pathname);
  const allow = METHODS[resource].join(', ');
  if (!METHODS[resource].includes(request.method))
    throw new Rejection(405, 'malformed', `This route takes ${allow}.`, { allow });
  if (request.method === 'OPTIONS') return { status: 204, headers: { allow } };
  if (request.method !== 'POST') {
    const scores = await topScores(setup.query, board.name, readLimit(url.searchParams.get('limit')));
    return { status: 200, body: { scores } };
  }

  const admit = async (): Promise<string | null> => {
    const { query, identify, rateLimit } = setup;
    const identity = readCaller('identify', await identify?.(request, context));
    if (!rateLimit) return identity;
    const caller = readCaller('rateLimit.by', await rateLimit.by?.(request, context)) ?? identity;
    // Strangers share no count, or one of them could shut out all the others.
    if (caller !== null) await countRequest(query, `${board.name}/${resource}/${caller}`, rateLimit);
    return identity;
  };

  if (resource === 'runs') {
    const { ticket, seed, expiresAt } = await issueTicket(setup.query, board.name, await admit());
    return { status: 201, body: { ticket, seed, options: board.options, expiresAt } };
  }
  const submission = readSubmission(await readBody(request, board.maxTicks + BODY_OVERHEAD_BYTES));
  return { status: 200, body: await submit(setup, board, await admit(), submission) };
}

function match(boards: ReadonlyMap<string, Board>, path: string): { board: Board; resource: Resource } {
  const [segment = '', resource] = path.split('/').filter(Boolean).slice(-2);
  if (resource !== 'runs' && resource !== 'scores')
    throw new Rejection(404, 'board', 'There is no such route: expected <board>/runs or <board>/scores.');
  const name = decode(segment);
  const board = boards.get(name);
  if (!board) throw new Rejection(404, 'board', `There is no board ${quote(name)}.`);
  return { board, resource };
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** Whoever asks for more than the most gets the most. */
function readLimit(given: string | null): number {
  const { value, problem } = readOption('limit', LIMIT, given);
  if (value === LIMIT.max || (value !== 0 && !problem)) return value as number;
  throw new Rejection(
    400,
    'malformed',
    `limit=${quote(given)} is not a whole number from 1 to ${LIMIT.max}.`,
  );
}
