import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { createPrizeServer } from '../../demo/prize/server.js';
import { createGame, createPilot } from '../../src/headless.js';
import { open, phaseIs, playByKeys } from './support/browser.js';

/** An easy prize, so that a run is short. */
const options = { targetScore: 20, enemies: 40, obstacleRate: 0 };

async function startServer(now = Date.now) {
  const server = createPrizeServer({ options, now }).listen(0, '127.0.0.1');
  onTestFinished(() => (server.closeAllConnections(), void server.close()));
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const post = async (path, body = {}) => {
    const response = await fetch(url + path, {
      method: 'POST',
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  };
  return { url, post };
}

/** Wins with real keys, after `cheat` has had its way with the game. Returns what the page then says. */
async function win(url, cheat = async () => {}) {
  const page = await open(url);
  const game = page.locator('scroll-shooter');
  await page.getByRole('button', { name: 'Start' }).click();
  await phaseIs(game, 'playing');
  const claim = page.waitForRequest('**/api/claim');
  await cheat(game, page);
  await playByKeys(
    page,
    game,
    () => ({ action: true }),
    () => false,
  );
  const message = await page.getByText(/Your code|No prize/).innerText();
  page.faults = page.faults.filter((fault) => !/status of 4\d\d/.test(fault));
  return { message, claim: (await claim).postDataJSON() };
}

test('an honest win is paid once', async () => {
  const { url, post } = await startServer();
  const { message, claim } = await win(url);
  expect(message).toMatch(/^Your code is WIN-[0-9A-F]{10}\.$/);
  expect(await post('/api/claim', claim)).toMatchObject({ status: 409 });

  const reused = await win(url, (_, page) =>
    page.route('**/api/claim', (route) => route.continue({ postData: JSON.stringify(claim) })),
  );
  expect(reused.message).toBe('No prize. This seed is unknown, has expired or was already used.');
});

test('a win on another seed is refused', async () => {
  const { url } = await startServer();
  const practised = createGame('scroll-shooter', { ...options, seed: 'practised' });
  while (!practised.over) practised.step({ action: true });
  const swap = (route) =>
    route.continue({
      postData: JSON.stringify({ ...route.request().postDataJSON(), replay: practised.replay() }),
    });
  const { message } = await win(url, (_, page) => page.route('**/api/claim', swap));
  expect(message).toMatch(/^No prize\. The replay's seed is "practised", not "/);
});

test('a slowed game is refused', async () => {
  const { url } = await startServer();
  const { message } = await win(url, (game) => game.evaluate((element) => (element.speed = 0.8)));
  expect(message).toMatch(/^No prize\. speed was 0\.8 at tick \d+, not 1\.$/);
});

test('a seed expires, and a run must win and cannot be longer than the time since its seed', async () => {
  let now = 0;
  const { post } = await startServer(() => now);
  const claimAfter = async (milliseconds, ticks) => {
    const { seed } = await post('/api/seed');
    const game = createGame('scroll-shooter', { ...options, seed });
    const pilot = createPilot('scroll-shooter');
    while (!game.over && game.tick < ticks) game.step(game.tick < 200 ? {} : pilot(game.snapshot()));
    now += milliseconds;
    return post('/api/claim', { seed, replay: game.replay() });
  };
  expect(await claimAfter(599_000, 9000)).toMatchObject({ status: 200 });
  expect(await claimAfter(601_000, 9000)).toMatchObject({ status: 409 });
  expect(await claimAfter(0, 9000)).toMatchObject({ status: 422, message: expect.stringContaining('ticks') });
  expect(await claimAfter(9000, 100)).toMatchObject({
    status: 422,
    message: 'The run scored 0, short of 20.',
  });
});

test('requests that are too large or make no sense get a clear answer', async () => {
  const { post } = await startServer();
  expect(await post('/api/claim', 'x'.repeat(64_001))).toEqual({
    status: 413,
    message: 'The request is larger than 64000 bytes.',
  });
  expect(await post('/api/claim', '{')).toEqual({ status: 400, message: 'The request is not JSON.' });
  expect(await post('/api/claim', 'null')).toMatchObject({ status: 409 });
  expect(await post('/nothing')).toMatchObject({ status: 404 });
});
