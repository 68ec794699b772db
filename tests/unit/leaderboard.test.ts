import { afterEach, describe, expect, test, vi } from 'vitest';
import { BOARD_LOCALES, en } from '../../src/leaderboard/labels.js';
import { localKey, LocalScores } from '../../src/leaderboard/local-scores.js';
import { faultOfName, tidyName } from '../../src/leaderboard/player-name.js';
import { boardAddress, ScoreClient, type Ticket } from '../../src/leaderboard/score-client.js';
import type { BoardProblem, ScoreSource } from '../../src/leaderboard/scores.js';
import { Standings } from '../../src/leaderboard/standings.js';
import type { Store, TextStorage } from '../../src/leaderboard/store.js';
import { TicketDesk } from '../../src/leaderboard/ticket-desk.js';
import { Wording } from '../../src/leaderboard/wording.js';
import { addLocale } from '../../src/locales/registry.js';
import { readName } from '../../src/server/read-name.js';

const ADDRESS = 'https://shop.example/api/morning';
const KEY = 'gem-rush.classic.board:lobby';
const HOUR_MS = 60 * 60 * 1000;

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function storageOf(entries: Map<string, string>): TextStorage {
  return { getItem: (key) => entries.get(key) ?? null, setItem: (key, text) => void entries.set(key, text) };
}

function openBoard<Source extends ScoreSource>(createSource: (store: Store) => Source, storage: TextStorage) {
  const problems: BoardProblem[] = [];
  const standings = new Standings(createSource, storage);
  standings.listeners.add({ problem: (problem) => problems.push(problem) });
  return Object.assign(standings, { problems });
}

const remoteBoard = (entries = new Map<string, string>()) =>
  openBoard(() => new ScoreClient(ADDRESS), storageOf(entries));
const localBoard = (storage: TextStorage, key = KEY) =>
  openBoard((store) => new LocalScores(store, () => key), storage);

function play(standings: Standings, score: number, ticket = `ticket-${score}`): Standings {
  standings.offer({ ticket, replay: 'replay', score });
  return standings;
}

/** Stands in for the network, and returns the bodies that were posted. */
function answerWith(onPost: () => Response, rows: object[] = []): { ticket: string; name: string }[] {
  const posted: { ticket: string; name: string }[] = [];
  vi.stubGlobal('fetch', async (_: URL, { body }: RequestInit) => {
    if (!body) return Response.json({ scores: rows });
    posted.push(JSON.parse(String(body)));
    return onPost();
  });
  return posted;
}

const receipt = (fields: object = {}) => Response.json({ score: 5, rank: 1, code: null, ...fields });
const refusal = (status: number, error: string) =>
  Response.json({ error, message: 'The cause.' }, { status });

describe('sending a run', () => {
  test.each([
    ['no network', () => Promise.reject(new TypeError('Failed to fetch')) as never, 'sendFailed'],
    ['a 502 with HTML', () => new Response('<h1>Bad Gateway</h1>', { status: 502 }), 'sendFailed'],
    ['a portal’s page', () => new Response('<h1>Log in to the Wi-Fi</h1>'), 'sendFailed'],
    ['a proxy’s 403', () => Response.json({ blocked: true }, { status: 403 }), 'sendFailed'],
    ['JSON of another shape', () => Response.json([]), 'sendFailed'],
    ['a database that is down', () => refusal(503, 'unavailable'), 'sendFailed'],
    ['a missing board', () => refusal(404, 'board'), 'sendFailed'],
    ['too many requests', () => refusal(429, 'rate'), 'tooMany'],
  ])('after %s it is kept, and a later page sends it', async (_, answer, message) => {
    const entries = new Map<string, string>();
    answerWith(answer);
    const first = remoteBoard(entries);
    await play(first, 5).save('Ada');
    expect([first.step, first.message, first.problems.length]).toEqual(['retry', message, 1]);

    const posted = answerWith(() => receipt({ code: 'A1' }));
    const second = remoteBoard(entries);
    expect([second.step, second.message]).toEqual(['retry', 'sendFailed']);
    await Promise.all([second.send(), second.send()]);
    expect(posted).toEqual([{ ticket: 'ticket-5', replay: 'replay', name: 'Ada' }]);
    const { step, player } = remoteBoard(entries);
    expect([step, player.codes, player.name]).toEqual(['none', ['A1'], 'Ada']);
  });

  test.each([
    [410, 'expired', 'none', 'expired'],
    [409, 'used', 'none', 'refused'],
    [403, 'ticket', 'none', 'refused'],
    [422, 'seed', 'none', 'refused'],
    [400, 'name', 'name', 'nameRefused'],
  ])('a %d for %s leads to the step %s', async (status, error, step, message) => {
    answerWith(() => refusal(status, error));
    const standings = remoteBoard();
    await play(standings, 5).save('Ada');
    expect([standings.step, standings.message]).toEqual([step, message]);
  });

  test('the best unsaved run goes with the latest, and none that has failed is lost', async () => {
    const standings = remoteBoard();
    answerWith(() => refusal(503, 'unavailable'));
    await play(standings, 1).save('Ada');
    for (const score of [20, 300, 40, 10]) play(standings, score);
    expect(standings.unsavedScore).toBe(300);
    const posted = answerWith(receipt);
    await standings.save('Ada');
    expect(posted.map(({ ticket }) => ticket)).toEqual(['ticket-1', 'ticket-300', 'ticket-10']);
  });

  test('a run that was never named goes with its ticket, after a day', () => {
    vi.useFakeTimers();
    const standings = play(remoteBoard(), 5);
    vi.advanceTimersByTime(23 * HOUR_MS);
    expect(standings.step).toBe('name');
    vi.advanceTimersByTime(HOUR_MS);
    expect(standings.step).toBe('none');
  });

  test('every code is kept once, the newest first', async () => {
    const standings = remoteBoard();
    for (const code of ['A1', null, 'B2', 'B2']) {
      answerWith(() => receipt({ code }));
      await play(standings, 5).save('Ada');
    }
    expect(standings.player.codes).toEqual(['B2', 'A1']);
  });

  test('the own row is neither a namesake’s nor that of someone who has just passed it', async () => {
    const rows = ['Ada', 'Bo', 'Ada'].map((name, at) => ({
      id: `id-${at}`,
      rank: at + 1,
      name,
      score: 7 - at,
    }));
    answerWith(() => receipt({ rank: 2 }), rows);
    const standings = remoteBoard();
    await play(standings, 5).save('Ada');
    expect(standings.ownRow?.id).toBe('id-2');
  });
});

describe('a local board', () => {
  test('keeps ten, and a tie goes to the earlier run', async () => {
    const entries = new Map<string, string>();
    const standings = localBoard(storageOf(entries));
    for (let run = 0; run < 12; run++) await play(standings, run % 6, KEY).save(`P${run}`);
    expect(standings.rows?.map(({ name }) => name).join(' ')).toBe('P5 P11 P4 P10 P3 P9 P2 P8 P1 P7');
    expect([standings.ownRow?.name, standings.rank]).toEqual(['P11', 2]);
    expect([standings.source.rankFor(KEY, 1), standings.source.rankFor(KEY, 2)]).toEqual([null, 9]);
    expect([...entries.keys()].sort()).toEqual(['game-leaderboard.name', KEY]);
  });

  test('with no key, never touches storage', async () => {
    const storage = { getItem: vi.fn(), setItem: vi.fn() };
    const key = localKey('gem-rush', 'classic', null);
    const standings = localBoard(storage, key);
    await play(standings, 5, key).save('Ada');
    expect([standings.rows?.length, storage.getItem.mock.calls, storage.setItem.mock.calls]).toEqual([
      1,
      [],
      [],
    ]);
  });

  test('keeps what another tab has added', async () => {
    const storage = storageOf(new Map());
    const [one, other] = [localBoard(storage), localBoard(storage)];
    await one.load();
    await play(other, 9, KEY).save('Bo');
    await play(one, 5, KEY).save('Ada');
    expect(one.rows?.map(({ name }) => name)).toEqual(['Bo', 'Ada']);
  });
});

describe('stored records', () => {
  const remoteKeys = ['runs', 'codes', 'row'].map((what) => `game-leaderboard.${what}:${ADDRESS}`);

  test('those of version 1 open', async () => {
    const entries = new Map([
      [KEY, '{"version":1,"scores":[{"id":"a","name":"Ada","score":9}]}'],
      ['game-leaderboard.name', '{"version":1,"name":"Ada"}'],
      [
        remoteKeys[0],
        '{"version":1,"runs":[{"ticket":"t","replay":"r","score":3,"endedAt":0,"name":"Ada"}]}',
      ],
      [remoteKeys[1], '{"version":1,"codes":["A1"]}'],
      [remoteKeys[2], '{"version":1,"id":"7"}'],
    ]);
    const { step, player } = remoteBoard(entries);
    expect([step, player.name, player.codes, player.rowId]).toEqual(['retry', 'Ada', ['A1'], '7']);
    const local = localBoard(storageOf(entries));
    await local.load();
    expect(local.ownRow).toEqual({ id: 'a', rank: 1, name: 'Ada', score: 9 });
  });

  test.each([
    ['{"version":2}', 'a newer version'],
    ['{"version":1,"scores":[null],"runs":[1],"codes":[{}],"name":1,"id":1}', 'unreadable'],
    ['null', 'unreadable'],
    ['{', 'unreadable'],
  ])('%s is left alone, and the board goes on in memory', async (text, cause) => {
    const entries = new Map([KEY, 'game-leaderboard.name', ...remoteKeys].map((key) => [key, text]));
    answerWith(() => receipt({ code: 'A1' }), [{ id: '7', rank: 1, name: 'Ada', score: 5 }]);
    const [remote, local] = [remoteBoard(entries), localBoard(storageOf(entries))];
    await play(remote, 5).save('Ada');
    await play(local, 5, KEY).save('Ada');
    expect([remote.player.codes, remote.ownRow?.id, local.rows?.length]).toEqual([['A1'], '7', 1]);
    expect(new Set(entries.values())).toEqual(new Set([text]));
    const problem = { code: 'storage', message: expect.stringContaining(cause) };
    expect([remote.problems, local.problems]).toEqual([Array(4).fill(problem), Array(2).fill(problem)]);
  });

  test.each(['getItem', 'setItem'])('a code is shown although %s throws', async (method) => {
    answerWith(() => receipt({ code: 'A1' }));
    const storage = { ...storageOf(new Map()), [method]: () => expect.unreachable() };
    const standings = openBoard(() => new ScoreClient(ADDRESS), storage);
    await play(standings, 5).save('Ada');
    expect([standings.step, standings.player.codes]).toEqual(['none', ['A1']]);
  });
});

describe('tickets', () => {
  const ticket = (seed: string): Ticket => ({ ticket: `for-${seed}`, seed, options: {} });

  test('a slow one is called late, and one that was given up is ignored', async () => {
    vi.useFakeTimers();
    const answers: ((ticket: Ticket) => void)[] = [];
    const desk = new TicketDesk(() => new Promise((resolve) => answers.push(resolve)), vi.fn(), vi.fn());
    desk.renew();
    await vi.advanceTimersByTimeAsync(300);
    expect(desk.state).toBe('late');
    desk.renew();
    answers[1](ticket('new'));
    answers[0](ticket('old'));
    await vi.advanceTimersByTimeAsync(0);
    expect([desk.held?.seed, desk.redeem('new')?.ticket, desk.redeem('new')]).toEqual([
      'new',
      'for-new',
      undefined,
    ]);
  });

  test('a failure is tried again ever more slowly, is reported once, and ends with the desk', async () => {
    vi.useFakeTimers();
    const [fetchTicket, onFailure] = [vi.fn().mockRejectedValue(new Error('down')), vi.fn()];
    const desk = new TicketDesk(fetchTicket, vi.fn(), onFailure);
    desk.renew();
    await vi.advanceTimersByTimeAsync((2 + 4 + 8 + 16 + 32 + 60) * 1000);
    expect([desk.state, fetchTicket.mock.calls.length, onFailure.mock.calls.length]).toEqual([
      'failed',
      7,
      1,
    ]);
    desk.close();
    expect(vi.getTimerCount()).toBe(0);
  });

  test('one is replaced long before it expires, also after a sleep', async () => {
    vi.useFakeTimers();
    let count = 0;
    const desk = new TicketDesk(async () => ticket(String(++count)), vi.fn(), vi.fn());
    desk.renew();
    await vi.advanceTimersByTimeAsync(13 * HOUR_MS);
    expect([desk.held?.seed, desk.isStale]).toEqual(['2', false]);
    vi.setSystemTime(Date.now() + 13 * HOUR_MS);
    expect(desk.isStale).toBe(true);
  });
});

describe('what people type', () => {
  test.each([
    '  Ada \t Lovelace ',
    'Ame\u0301lie',
    'さくら\u3000',
    '\u202eAda',
    'می\u200cخواهم',
    '👩‍👩‍👧'.repeat(24),
  ])('the name %j is read as the server reads it', (typed) => {
    expect([tidyName(typed), faultOfName(tidyName(typed))]).toEqual([readName(typed), null]);
  });

  test.each([
    ['', 'nameEmpty'],
    [' \u200b\u3164', 'nameEmpty'],
    ['a'.repeat(25), 'nameTooLong'],
  ])('the name %j is refused by both', (typed, fault) => {
    expect(faultOfName(tidyName(typed))).toBe(fault);
    expect(() => readName(typed)).toThrow();
  });

  test.each(['/api/morning', ' api/morning/ ', '//shop.example/api/morning#top', `${ADDRESS}//`])(
    'src=%j is the same board',
    (src) => expect(boardAddress(src, 'https://shop.example/index.html')).toBe(ADDRESS),
  );

  test('a path is no address in a page from disk', () => {
    expect(boardAddress('/api/morning', 'file:///index.html')).toBeNull();
  });
});

describe('wording', () => {
  test.each(Object.entries(BOARD_LOCALES))('%s has the values of every label', (_, locale) => {
    const valuesIn = (labels: object) =>
      Object.entries(labels).map(([name, text]) => [name, text.match(/{\w+}/g)]);
    expect(valuesIn(locale)).toEqual(valuesIn(en));
  });

  test('follows the language, a language’s file, and then English', () => {
    const wording = new Wording(vi.fn());
    const say = (language: string): string[] => {
      wording.language = language;
      return [wording.language, wording.text('save'), wording.text('ranked', { rank: 1200 })];
    };
    addLocale('eo', { 'game-leaderboard': { save: 'Konservi' } });
    expect(say('de-de')).toEqual(['de-de', 'Speichern', 'Gespeichert. Du bist auf Platz 1.200.']);
    expect(say('eo').slice(0, 2)).toEqual(['eo', 'Konservi']);
    expect(say('constructor')).toEqual(['en', 'Save', 'Saved. Your rank is 1,200.']);
  });

  test.each([() => expect.unreachable(), async () => 'Later'])(
    'a label that fails is reported once',
    (save) => {
      const report = vi.fn();
      const wording = Object.assign(new Wording(report), { overrides: { save } });
      expect([wording.text('save'), wording.text('save'), report.mock.calls.length]).toEqual([
        'Save',
        'Save',
        1,
      ]);
    },
  );
});
