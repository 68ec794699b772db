import type { OptionValue } from '../core/options.js';
import { messageOf, shorten } from '../core/quote.js';
import { isListOf, isScore, isText } from './formats.js';
import {
  Failure,
  TOP,
  type FailureKind,
  type NamedRun,
  type Receipt,
  type Score,
  type ScoreSource,
} from './scores.js';
import type { Fields } from './store.js';

export interface Ticket {
  ticket: string;
  seed: string;
  options: Record<string, OptionValue>;
}

const TIMEOUT_MS = 15_000;

/** By the server's `error`. A missing board is the page's fault, so the run is kept. Any other is final. */
const KINDS = new Map<string, FailureKind>([
  ['board', 'unreachable'],
  ['rate', 'rate'],
  ['name', 'name'],
  ['expired', 'expired'],
]);

/** A board's URL in one spelling. `null` if it is no HTTP address. */
export function boardAddress(src: string, base: string): string | null {
  try {
    const url = new URL(src.trim(), base);
    url.pathname = url.pathname.replace(/\/+$/, '');
    url.hash = '';
    return /^https?:$/.test(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}

/** The score server's three routes. */
export class ScoreClient implements ScoreSource {
  readonly isStored = true;

  constructor(readonly address: string) {}

  async top(): Promise<Score[]> {
    const isRow = (row: Fields): boolean => isScore(row) && Number.isFinite(row.rank);
    const answer = await this.#ask<{ scores: Score[] }>('GET', 'scores', ({ scores }) =>
      isListOf(scores, isRow),
    );
    return answer.scores.slice(0, TOP);
  }

  ticket(): Promise<Ticket> {
    return this.#ask('POST', 'runs', ({ ticket, seed }) => isText(ticket) && isText(seed));
  }

  async submit({ ticket, replay, name }: NamedRun): Promise<Receipt> {
    const isReceipt = ({ score, code }: Fields): boolean =>
      Number.isFinite(score) && (code === null || isText(code));
    const { score, rank, code } = await this.#ask<Receipt>('POST', 'scores', isReceipt, {
      ticket,
      replay,
      name,
    });
    return { score, rank, code };
  }

  async #ask<Answer>(
    method: 'GET' | 'POST',
    route: string,
    isExpected: (answer: Fields) => boolean,
    body?: object,
  ): Promise<Answer> {
    const url = new URL(this.address);
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${route}`;
    if (method === 'GET') url.searchParams.set('limit', String(TOP));
    const fail = (kind: FailureKind, cause: string): Failure =>
      new Failure(kind, `${method} ${shorten(url.href)} ${cause}`);

    const response = await fetch(url, {
      method,
      credentials: 'include',
      cache: 'no-store',
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...(body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
    }).catch((error) => {
      throw fail('unreachable', `got no answer: ${messageOf(error)}`);
    });
    // A proxy or a Wi-Fi portal may answer with a page of its own, under any status.
    const answer: Fields = Object(await response.json().catch(() => null));
    if (response.ok && isExpected(answer)) return answer as Answer;

    const { status } = response;
    const { error, message } = answer;
    if (!isText(error) || !isText(message))
      throw fail(status === 429 ? 'rate' : 'unreachable', `got ${status}, and not a score server's answer.`);
    const kind = status >= 400 && status < 500 ? (KINDS.get(error) ?? 'refused') : 'unreachable';
    throw fail(kind, `got ${status}: ${shorten(message)}`);
  }
}
