import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { expectPainted, open, phaseIs, serve } from './support/browser.js';
import { project, run, TAGS, writeFolder } from './support/project.js';
import { builtSite, copyBy } from './support/site.js';

let site;

beforeAll(async () => void (site = await serve(builtSite(), '/some/base/')));
afterAll(() => site.close());

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const start = (page) => page.locator('[part~=start-button]').first().click();
const htmlIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.html'));
const pages = [
  ...htmlIn('demo').filter((name) => !name.startsWith('prize')),
  'docs/index.html',
  'docs/reference.html',
];

test.each(pages)('%s works under a base path and fits a phone', async (path) => {
  const page = await open(site.url + path, { viewport: { width: 320, height: 640 } });
  if (!/^(docs|storybook|recipes\/waiting|recipes\/offline\/index)/.test(path))
    await expectPainted(page.locator('[part=canvas]').first());
  for (const width of [320, 390, 500]) {
    await page.setViewportSize({ width, height: 640 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test('no page has a dead link, picture or anchor', async () => {
  const dead = [];
  let count = 0;
  for (const path of htmlIn(builtSite())) {
    const html = readFileSync(join(builtSite(), path), 'utf8');
    const base = new URL(/<base href="([^"]*)/.exec(html)?.[1] ?? '', `file:///base/${path}`);
    for (const [, link] of html.matchAll(/<(?:a|img|link|script)\s[^>]*?(?:href|src)="(?!https?:)([^"]+)/g)) {
      const { pathname, hash } = new URL(link, base);
      const file = builtSite() + pathname.replace(/\/$/, '/index.html').slice('/base'.length);
      const isThere =
        existsSync(file) && (!hash || readFileSync(file, 'utf8').includes(`id="${hash.slice(1)}"`));
      if (!isThere) dead.push(`${path}: ${link}`);
      count++;
    }
  }
  expect([dead, count > 500]).toEqual([[], true]);
});

test.each([
  'index.html',
  'configure/',
  'challenge/',
  'docs/reference.html',
  'games/gem-rush.html',
  'recipes/cafe/',
  'recipes/not-found/',
])('axe finds nothing on %s', async (path) => {
  const page = await open(site.url + path);
  if (!path.startsWith('docs')) await page.locator('[phase]').first().waitFor();
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({ preload: false, resultTypes: ['violations'] }),
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});

test('pages work without their trailing slash', async () => {
  const page = await open(`${site.url}configure`);
  await phaseIs(page.locator('scroll-shooter'), 'ready');
  await page.goto(`${site.url}challenge#damaged`);
  await page.getByText('That link cannot be used.').waitFor();
  await page.goto(`${site.url}recipes/offline`);
  await page.getByText('Ready.').waitFor();
  await page.goto(`${site.url}docs`);
  await page.getByRole('navigation', { name: 'Manual' }).getByRole('link', { name: 'Reference' }).click();
  await page.getByRole('heading', { level: 1, name: 'Reference' }).waitFor();
});

test('a new build keeps a built Storybook, and drops what is stale', () => {
  const folder = join(project, 'site-with-storybook');
  mkdirSync(join(folder, 'storybook'), { recursive: true });
  for (const file of ['storybook/index.html', 'storybook/iframe.html', 'stale.html'])
    writeFileSync(join(folder, file), 'Built before');
  run(`node scripts/site.js "${folder}"`);
  expect(readFileSync(join(folder, 'storybook/index.html'), 'utf8')).toBe('Built before');
  expect(existsSync(join(folder, 'stale.html'))).toBe(false);
});

describe('the front page', () => {
  test.each([
    [360, 640],
    [390, 760],
    [1280, 720],
  ])('shows an arcade game and the two lines on a first screen of %i×%i', async (width, height) => {
    const page = await open(site.url, { ...(width < 500 && PHONE), viewport: { width, height } });
    const game = page.locator('scroll-shooter');
    await phaseIs(game, 'ready');
    for (const each of [game, page.locator('.paste')]) {
      const box = await each.boundingBox();
      expect(box.y + box.height).toBeLessThanOrEqual(height);
    }
    await start(page);
    await phaseIs(game, 'playing');
    expect(await game.evaluate((element) => element.snapshot().options.mode)).toBe('arcade');
  });

  test('copies two lines that play in a page on disk', async () => {
    const page = await open(site.url, { permissions: ['clipboard-read', 'clipboard-write'] });
    const lines = await copyBy(page, 'Copy');
    expect(lines.split('\n')).toHaveLength(2);
    await page.goto(`file://${writeFolder('pasted', { 'index.html': lines })}/index.html`);
    await start(page);
    await phaseIs(page.locator('scroll-shooter[mode=arcade]'), 'playing');
  });

  test('fetches each of the five games as it is scrolled to', async () => {
    const page = await open(site.url, PHONE);
    await phaseIs(page.locator('scroll-shooter'), 'ready');
    expect(await page.locator('moon-rover').getAttribute('phase')).toBe(null);
    for (const tag of TAGS) {
      await page.locator(tag).scrollIntoViewIfNeeded();
      await phaseIs(page.locator(tag), 'ready');
    }
  });
});

test.each(TAGS)(
  'the page of %s plays each of its modes, and hands the last to the configurator',
  async (tag) => {
    const { games } = await (await fetch(`${site.url}configure/games.json`)).json();
    const page = await open(`${site.url}games/${tag}.html`);
    const playedMode = () => page.locator(tag).evaluate((game) => game.snapshot().options.mode ?? 'classic');
    const modes = games.find((game) => game.tag === tag).modes.map(({ name }) => name);
    for (const name of modes) {
      await page.getByRole('radio', { name }).check();
      await start(page);
      await phaseIs(page.locator(tag), 'playing');
      expect(await playedMode()).toBe(name);
    }
    await page.reload();
    await page.getByRole('link', { name: 'Make it yours' }).click();
    await page.locator('#preview [phase]').waitFor();
    expect(await playedMode()).toBe(modes.at(-1));
  },
);

test('a game’s page hands the game to the pilot', async () => {
  const page = await open(`${site.url}games/gem-rush.html`);
  await page.getByRole('button', { name: 'Watch the pilot' }).click();
  await expect.poll(() => page.locator('gem-rush').evaluate(({ score }) => score)).toBeGreaterThan(0);
});

test.each([
  'index.html',
  'games/scroll-shooter.html',
  'challenge/',
  'recipes/cafe/',
  'recipes/not-found/',
  'recipes/offline/offline.html',
])('%s has all of the game in view once a run begins', async (path) => {
  for (const [width, height, hasTouch] of [
    [1280, 640, false],
    [360, 640, true],
    [640, 360, true],
  ]) {
    const page = await open(site.url + path, { viewport: { width, height }, hasTouch, isMobile: hasTouch });
    await start(page);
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
  test.each(['cafe', 'not-found'])('%s has no script of its own', (recipe) => {
    const scripts = readFileSync(join(builtSite(), `recipes/${recipe}/index.html`), 'utf8').match(
      /<script[^]*?<\/script>/g,
    );
    expect(scripts).toEqual([
      expect.stringMatching(/^<script defer src="[./]*dist\/cdn\/[\w-]+\.js"><\/script>$/),
    ]);
  });

  test('the café’s board takes a name after a run on a phone, and keeps it', async () => {
    const page = await open(`${site.url}recipes/cafe/`, PHONE);
    const game = page.locator('scroll-shooter');
    const finishRun = async () => {
      await page.getByRole('button', { name: 'Go', exact: true }).tap();
      await expect.poll(() => game.evaluate(({ seconds }) => seconds)).toBeGreaterThan(0);
      await game.evaluate((element) => element.stop());
    };
    await page.locator('game-leaderboard:defined').waitFor({ state: 'attached' });
    await finishRun();
    await page.getByRole('textbox').fill('Zoë');
    await page.getByRole('button', { name: 'Save' }).tap();
    await page.getByRole('row', { name: 'Zoë' }).waitFor();
    await page.reload();
    await finishRun();
    expect(await page.getByRole('row', { name: 'Zoë' }).first().innerText()).toContain('Zoë');
  });

  test('the 404 page ends a run in its own words', async () => {
    const page = await open(`${site.url}recipes/not-found/`);
    await start(page);
    await page.locator('scroll-shooter').evaluate((game) => (game.speed = 4));
    await page.getByText('But you scored 0.').waitFor();
    expect(await page.getByRole('alertdialog').count()).toBe(1);
  });

  test('the offline page plays once the server has gone', async () => {
    const server = await serve(builtSite(), '/elsewhere/');
    const page = await open(`${server.url}recipes/offline/`);
    await page.getByText('Ready.').waitFor();
    await server.close();
    await page.reload();
    await start(page);
    await phaseIs(page.locator('moon-rover'), 'playing');
  });

  test('the waiting panel has no countdown, and stops its game when the job ends', async () => {
    const page = await open(`${site.url}recipes/waiting/?seconds=3`);
    const game = page.locator('scroll-shooter');
    await page.getByRole('button', { name: 'Export my photos' }).click();
    await page.keyboard.press('Enter');
    expect(await game.evaluate(({ phase, secondsLeft }) => [phase, secondsLeft])).toEqual(['playing', null]);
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
