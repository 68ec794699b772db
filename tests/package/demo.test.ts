import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { expectPainted, open, phaseIs, playByKeys, serve } from './support/browser.js';
import { project, run, TAGS } from './support/project.js';

const SITE = `${project}/site`;
let site;

beforeAll(async () => {
  run(`node scripts/site.js "${SITE}"`);
  site = await serve(SITE, '/some/base/');
});
afterAll(() => site.close());

const start = (page) => page.getByRole('button', { name: 'Start' }).click();
const pages = readdirSync('demo', { recursive: true }).filter(
  (name) => name.endsWith('.html') && !name.startsWith('prize'),
);

test.each(pages)('%s works under a base path, fits a phone and has no dead link', async (path) => {
  const page = await open(site.url + path, { viewport: { width: 320, height: 640 } });
  for (const canvas of await page.locator('canvas:visible').all()) await expectPainted(canvas);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  for (const href of await page.evaluate(() => [...document.links].map((link) => link.href)))
    expect((await fetch(href)).status, href).toBe(200);
});

test('the gallery shows all five games', async () => {
  const page = await open(site.url);
  for (const tag of TAGS) await phaseIs(page.locator(tag), 'ready');
});

test('a game’s page hands the game to the pilot', async () => {
  const page = await open(`${site.url}games/gem-rush.html`);
  await page.getByRole('button', { name: 'Watch the pilot' }).click();
  await expect.poll(() => page.locator('gem-rush').evaluate(({ score }) => score)).toBeGreaterThan(0);
});

test('the configurator takes attributes and a tile, shows events, and copies escaped HTML', async () => {
  const page = await open(`${site.url}configure/`, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.locator('#tag').selectOption('block-tank');
  await page.locator('[name=wall-tile]').setInputFiles({
    name: 'my #1.svg',
    mimeType: 'image/svg+xml',
    buffer: readFileSync('demo/classic/images/island.svg'),
  });
  await page.locator('[name=player-name]').fill('"><b>&');
  await page.locator('[name=muted]').check();
  await start(page);
  expect(
    await page
      .locator('block-tank')
      .evaluate(({ wallTile, playerName }) => [wallTile.slice(0, 5), playerName]),
  ).toEqual(['blob:', '"><b>&']);
  expect(await page.locator('#events').innerText()).toContain('phasechange {"phase":"playing"');
  await page.getByRole('button', { name: 'Copy HTML' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    '<script src="block-tank.js"></script>\n<block-tank\n  wall-tile="my%20%231.svg"\n  player-name="&quot;&gt;&lt;b&gt;&amp;"\n  muted></block-tank>',
  );
});

test('the configurator names a bad value beside its field as it is typed, while the pilot plays on', async () => {
  const page = await open(`${site.url}configure/`, { viewport: { width: 1280, height: 720 } });
  await page.getByRole('button', { name: 'Watch the pilot' }).click();
  const label = page.locator('label:has([name=enemies])');
  await label.locator('input').fill('many');
  await label.getByText('enemies="many" is not valid').waitFor();
  expect(page.faults.splice(0)).toHaveLength(1);
  await label.locator('input').fill('9');
  expect(await label.locator('.problem').innerText()).toBe('');
  expect(await page.locator('scroll-shooter').evaluate(({ enemies, phase }) => [enemies, phase])).toEqual([
    9,
    'playing',
  ]);
  const { y, height } = await page.locator('#html').boundingBox();
  expect(y + height).toBeLessThan(720);
});

test.each([
  'index.html',
  'games/scroll-shooter.html',
  'challenge/',
  'recipes/not-found/',
  'recipes/offline/offline.html',
])('%s has all of the game in view once a run begins', async (path) => {
  for (const [width, height, hasTouch] of [
    [1280, 640, false],
    [360, 640, true],
    [640, 360, true],
  ]) {
    const page = await open(site.url + path, { viewport: { width, height }, hasTouch, isMobile: hasTouch });
    await page.getByRole('button', { name: 'Start' }).first().click();
    const box = await page.locator('[phase=playing]').boundingBox();
    expect([box.y > -1, box.y + box.height < height + 1], `${width}×${height}`).toEqual([true, true]);
  }
});

test('the classic page shows the score in its paragraph and the crash in a native alert', async () => {
  const page = await open(`${site.url}classic/`);
  const game = page.locator('scroll-shooter');
  expect(await page.locator('canvas').boundingBox()).toMatchObject({ x: 150, width: 700, height: 600 });
  const alerted = new Promise((resolve) =>
    page.on('dialog', (dialog) => dialog.accept().then(() => resolve(dialog.message()))),
  );
  await game.evaluate((element) => Object.assign(element, { seed: 1, enemies: 40 }) && null);
  await page.keyboard.press('Enter');
  await page.keyboard.down('Space');
  const [, score] = /Score (\d+)/.exec(await alerted);
  expect(Number(score)).toBeGreaterThan(0);
  expect(await page.locator('#score').innerText()).toBe(`Score: ${score}`);
});

describe('recipes', () => {
  test('the 404 page ends a run in its own words', async () => {
    const page = await open(`${site.url}recipes/not-found/`);
    await start(page);
    await page.locator('scroll-shooter').evaluate((game) => (game.speed = 4));
    await page.getByText('But you scored 0.').waitFor();
    expect(await page.getByRole('alertdialog').count()).toBe(1);
  });

  test('the offline page plays once the server has gone', async () => {
    const server = await serve(SITE, '/elsewhere/');
    const page = await open(`${server.url}recipes/offline/`);
    await page.getByText('Ready.').waitFor();
    await server.close();
    await page.reload();
    await start(page);
    await phaseIs(page.locator('moon-rover'), 'playing');
  });

  test('the waiting panel stops its game when the job ends', async () => {
    const page = await open(`${site.url}recipes/waiting/?seconds=3`);
    const game = page.locator('gem-rush');
    await page.getByRole('button', { name: 'Export my photos' }).click();
    await page.keyboard.press('Enter');
    await page.getByText('Your export is ready.').waitFor();
    expect(
      await game.evaluate((element) => [
        element.snapshot().outcome,
        element.hidden,
        document.activeElement.id,
      ]),
    ).toEqual(['stopped', true, 'status']);
  });
});

test('a challenge link lets a friend watch the run and then try its course', async () => {
  const mine = await open(`${site.url}challenge/`);
  await mine.clock.setFixedTime('2020-02-03T12:00Z');
  await mine.reload();
  await start(mine);
  await playByKeys(
    mine,
    mine.locator('scroll-shooter'),
    () => ({ action: true }),
    () => false,
  );
  const end = await mine.locator('scroll-shooter').evaluate((game) => game.snapshot());
  const link = await mine.getByRole('textbox', { name: 'Send this link' }).inputValue();

  const friend = await open(link);
  const game = friend.locator('scroll-shooter');
  expect(await friend.locator('#status').innerText()).toBe(
    `Your friend scored ${end.score} on the course 2020-02-03.`,
  );
  await friend.getByRole('button', { name: 'Watch their run' }).click();
  await phaseIs(game, 'over');
  expect(await game.evaluate((element) => element.snapshot())).toEqual(end);
  expect(await friend.locator('#link').isVisible()).toBe(false);
  await friend.getByRole('button', { name: 'Try the same course' }).click();
  expect(await game.evaluate(({ phase, seed }) => [phase, seed])).toEqual(['playing', '2020-02-03']);

  await friend.goto(link.slice(0, -9));
  await friend.getByText('That link cannot be used.').waitFor();
});
