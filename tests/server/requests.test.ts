import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { openShop, times } from './support/client.js';
import { countRows, onBothDatabases, openPglite } from './support/databases.js';
import { tally } from './support/tally.js';

const SMALL_BOARD = { boards: { weekly: { game: tally, maxTicks: 4000 } } };
const TOO_LARGE = { status: 413, error: 'too-long', message: 'The body is larger than 20000 bytes.' };
const streaming = (source: UnderlyingDefaultSource): RequestInit =>
  ({ method: 'POST', body: new ReadableStream(source), duplex: 'half' }) as RequestInit;

onBothDatabases((open) => {
  test('routes match at the end of the path, and others are refused', async () => {
    const { server } = await openShop(await open());
    const call = (path: string, method = 'GET'): Promise<Response> =>
      server.fetch(new Request(`http://127.0.0.1${path}`, { method }));
    for (const path of [
      '/weekly/scores',
      '/a/scores/b/weekly/scores/',
      '/api/weekly//scores',
      '/%77eekly/scores',
    ])
      expect(await (await call(path)).json(), path).toEqual({ scores: [] });
    for (const path of [
      '/',
      '/scores',
      '/weekly',
      '/weekly/winners',
      '/weekly/constructor',
      '/constructor/scores',
      '/__proto__/scores',
      '/%/scores',
      '/%00/scores',
    ]) {
      const response = await call(path);
      expect([response.status, (await response.json()).error], path).toEqual([404, 'board']);
    }
    const [wrong, head] = [await call('/weekly/runs'), await call('/weekly/scores', 'HEAD')];
    expect([wrong.status, wrong.headers.get('allow')]).toEqual([405, 'POST, OPTIONS']);
    expect([head.status, head.headers.get('cache-control'), await head.text()]).toEqual([
      200,
      'no-store',
      '',
    ]);
  });

  test('a body that makes no sense is refused with its cause', async () => {
    const { as } = await openShop(await open());
    const ann = as('ann');
    const post = (body?: string): Promise<object> => ann.request('scores', { method: 'POST', body });
    for (const body of [undefined, '', '{', 'ticket=1'])
      expect(await post(body)).toEqual({ status: 400, error: 'malformed', message: 'The body is not JSON.' });
    for (const body of ['null', '[]', '7', '"text"'])
      expect(await post(body)).toMatchObject({
        status: 400,
        message: expect.stringContaining('a JSON object'),
      });
    expect(
      await ann.request('scores', streaming({ pull: (stream) => stream.error(new Error('Reset')) })),
    ).toEqual({
      status: 400,
      error: 'malformed',
      message: 'The body was cut short.',
    });

    const run = await ann.prepare(1);
    for (const [key, error] of Object.entries({ ticket: 'ticket', replay: 'malformed', name: 'name' }))
      for (const value of [undefined, null, 7, ['a'], { toString: 1 }])
        expect(await ann.send({ ...run, [key]: value })).toEqual({
          status: 400,
          error,
          message: `\`${key}\` must be a string.`,
        });
    expect(await ann.send({ ...run, replay: run.replay.slice(0, -1) })).toMatchObject({
      status: 422,
      error: 'malformed',
    });
    expect(await post(`\ufeff${JSON.stringify({ ...run, name: 'Ann' })}`)).toMatchObject({ status: 200 });
  });

  test('no value of any field is a fault of the server', async () => {
    const { as, errors } = await openShop(await open(), { rateLimit: false });
    const unit = fc.oneof(
      fc.constantFrom('\0', '\ud800', '\u202e', "'", '\\'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    const value = fc.oneof(fc.jsonValue(), fc.string({ unit }));
    const answers = async (key: string, given: unknown): Promise<void> => {
      expect((await as('ann').score(1, { [key]: given })).status).toBeLessThan(500);
    };
    await fc.assert(fc.asyncProperty(fc.constantFrom('ticket', 'replay', 'name'), value, answers));
    expect(errors).toEqual([]);
  });

  test('a body may fill its limit, and past it is refused while it is read', async () => {
    const { as } = await openShop(await open(), SMALL_BOARD);
    const body = JSON.stringify({ ...(await as('ann').prepare(1)), name: 'Ann' });
    expect(await as('ann').request('scores', { method: 'POST', body: body.padEnd(20_001) })).toEqual(
      TOO_LARGE,
    );
    expect(await as('ann').request('scores', { method: 'POST', body: body.padEnd(20_000) })).toMatchObject({
      status: 200,
    });

    let chunks = 0;
    const endless = streaming({ pull: (stream) => (chunks++, stream.enqueue(new Uint8Array(1000))) });
    expect(await as('ann').request('scores', { ...endless, headers: { 'content-length': '10' } })).toEqual(
      TOO_LARGE,
    );
    expect(chunks).toBeLessThan(30);
    const silent = { ...streaming({}), headers: { 'content-length': '20001' } };
    expect(await as('ann').request('scores', silent)).toEqual(TOO_LARGE);
  });

  test('too many requests get 429 until the window closes, by identity, board and route', async () => {
    const boards = { weekly: { game: tally }, daily: { game: tally } };
    const settings = { boards, rateLimit: { requests: 3, seconds: 3600 } };
    const { db, as, server } = await openShop(await open(), settings);
    const other = await openShop(db, settings);
    const run = await as('ann').prepare(1);
    const replies = await times(6, (index) =>
      (index % 2 ? as : other.as)('ann').request('runs', { method: 'POST' }),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, 429, 429, 429, 429]);

    const refused = await server.fetch(
      new Request('http://127.0.0.1/weekly/runs', { method: 'POST', headers: { 'x-user': 'ann' } }),
    );
    const wait = Number(refused.headers.get('retry-after'));
    expect(wait).toBeGreaterThan(3000);
    expect(await refused.json()).toEqual({
      error: 'rate',
      message: `Too many requests. Try again in ${wait} s.`,
    });
    for (const player of [as('bob'), as('ann', 'daily')])
      expect(await player.score(1)).toMatchObject({ status: 200 });

    for (const status of [422, 422, 422, 429])
      expect(await as('ann').send({ ...run, replay: 'junk' })).toMatchObject({ status });
    await db.query(`UPDATE scroll_shooter_rates SET resets_at = resets_at - interval '1 hour'`);
    expect(await as('ann').send(run)).toMatchObject({ status: 200 });
    expect(await countRows(db, 'scroll_shooter_rates')).toBe(1);
  });

  test('the default limit is 60, and strangers do not share one', async () => {
    const { as } = await openShop(await open(), { rateLimit: { seconds: 3600 } });
    const refusals = async (user: string | null): Promise<number> =>
      (await times(62, () => as(user).request('runs', { method: 'POST' }))).filter(
        ({ status }) => status !== 201,
      ).length;
    expect([await refusals('ann'), await refusals(null)]).toEqual([2, 0]);
  });

  test('a limit can be by address, which the host gives as context', async () => {
    const rateLimit = { requests: 1, seconds: 3600, by: (_: Request, address: unknown) => address as string };
    const { server } = await openShop(await open(), { rateLimit });
    const statuses = [];
    for (const [user, address] of [
      ['ann', 'home'],
      ['bob', 'home'],
      ['', 'home'],
      ['ann', 'work'],
    ]) {
      const request = new Request('http://127.0.0.1/weekly/runs', {
        method: 'POST',
        headers: { 'x-user': user },
      });
      statuses.push((await server.fetch(request, address)).status);
    }
    expect(statuses).toEqual([201, 429, 429, 201]);
  });

  test('only the listed origins may read an answer, a refusal too', async () => {
    const { server } = await openShop(await open(), { origins: ['HTTPS://Shop.example/offers/'] });
    const call = (origin: string, method: string): Promise<Response> =>
      server.fetch(
        new Request('http://127.0.0.1/weekly/scores', {
          method,
          headers: { origin, 'access-control-request-headers': 'content-type' },
        }),
      );
    const allowed = {
      'access-control-allow-origin': 'https://shop.example',
      'access-control-allow-credentials': 'true',
    };
    for (const [method, status] of Object.entries({ OPTIONS: 204, GET: 200, POST: 400 })) {
      const response = await call('https://shop.example', method);
      expect({ status: response.status, ...Object.fromEntries(response.headers) }).toMatchObject({
        status,
        ...allowed,
      });
      for (const origin of ['https://shop.example.test', 'null'])
        expect((await call(origin, method)).headers.has('access-control-allow-origin')).toBe(false);
    }
    expect((await call('https://shop.example', 'OPTIONS')).headers.get('access-control-allow-headers')).toBe(
      'content-type',
    );
  });
});

test('over HTTP, the refusal of an upload arrives before the upload has ended', async () => {
  const { server } = await openShop(await openPglite(), SMALL_BOARD);
  const http = serve({ fetch: server.fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
  await once(http, 'listening');
  const { port } = http.address() as AddressInfo;
  const upload = httpRequest(`http://127.0.0.1:${port}/weekly/scores`, { method: 'POST' });
  onTestFinished(() => (upload.destroy(), void http.close()));
  upload.write(' '.repeat(30_000));
  const [response] = await once(upload, 'response');
  expect({ status: response.statusCode, ...JSON.parse((await response.toArray()).join('')) }).toEqual(
    TOO_LARGE,
  );
});
