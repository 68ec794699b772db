import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../scripts/lib/entries.js';
import { expectPainted, phaseIs, serveForTest } from './support/browser.js';
import { excuse, modeOf, openHosted, script, startByClick, twoFrames, urlOf } from './support/hosted.js';
import { installed, samplesIn, TAGS } from './support/project.js';

const AUTO = script('auto');
const GAP = '<div style="height: 3000px"></div>';
const PORTUGUESE_START = 'Jogar';

const source = (name) => readFileSync(`${installed}/dist/cdn/${name}.js`);
const gzipped = (names) => names.reduce((sum, name) => sum + gzipSync(source(name)).length, 0);
const scrollTo = (game) => game.evaluate((element) => element.scrollIntoView());

describe('what it fetches', () => {
  test('auto.js is plain ASCII, and at most 1,500 bytes gzipped', () => {
    expect(gzipped(['auto'])).toBeLessThanOrEqual(1500);
    expect(String(source('auto'))).toMatch(/^[\n -~]+$/);
  });

  test('nothing until a tag nears the screen, and then each further game within 15 kB', async () => {
    const hidden = '<div hidden><gem-rush></gem-rush></div>';
    const page = await openHosted(AUTO + hidden + TAGS.map((tag) => `${GAP}<${tag}></${tag}>`).join(''));
    await twoFrames(page);
    expect(page.fetched.splice(0)).toEqual(['auto']);
    for (const tag of TAGS) {
      const game = page.locator(`body > ${tag}`);
      await game.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - innerHeight - 200));
      await phaseIs(game, 'ready');
      const fetched = page.fetched.splice(0);
      if (tag === TAGS[0]) expect(fetched.sort()).toEqual(['auto/engine', `auto/${tag}`]);
      else expect([fetched, gzipped(fetched) <= 15_000]).toEqual([[`auto/${tag}`], true]);
      expect(await startByClick(game)).toBe('classic');
    }
  });

  test.each(TAGS)('<%s> gets its mode with it, and plays that', async (tag) => {
    const page = await openHosted(`${AUTO}<${tag} mode=" Arcade"></${tag}>`);
    expect(await startByClick(page.locator(tag))).toBe('arcade');
    await expectPainted(page.locator('canvas'));
    expect(page.fetched.sort()).toEqual(['auto', 'auto/engine', `auto/${tag}`, `auto/${tag}.arcade`].sort());
  });

  test('a mode that is set later is fetched then', async () => {
    const page = await openHosted(`${AUTO}<scroll-shooter mode="CLASSIC"></scroll-shooter>`);
    const game = page.locator('scroll-shooter');
    await phaseIs(game, 'ready');
    expect(page.fetched).toHaveLength(3);
    await game.evaluate((element) => (element.mode = 'collect'));
    expect(await startByClick(game)).toBe('collect');
  });

  test('only the mode that is asked for, and none that the game lacks', async () => {
    const page = await openHosted(
      `${AUTO}<gem-rush mode="collect"></gem-rush>${GAP}<scroll-shooter mode="collect"></scroll-shooter>`,
    );
    expect(await startByClick(page.locator('gem-rush'))).toBe('classic');
    expect(page.fetched.splice(0).sort()).toEqual(['auto', 'auto/engine', 'auto/gem-rush']);
    await scrollTo(page.locator('scroll-shooter'));
    expect(await startByClick(page.locator('scroll-shooter'))).toBe('collect');
    expect(page.fetched.sort()).toEqual(['auto/scroll-shooter', 'auto/scroll-shooter.collect']);
    expect(gzipped(page.fetched)).toBeLessThanOrEqual(15_000);
    excuse(page, /mode="collect"/);
  });

  test.each(TAGS)('the arcade mode of <%s> adds at most 15 kB, and repeats none of the game', (tag) => {
    const modulesOf = (name) =>
      JSON.parse(readFileSync(`${installed}/dist/cdn/auto/${name}.js.map`, 'utf8')).sources;
    expect(gzipped([`auto/${tag}.arcade`])).toBeLessThanOrEqual(15_000);
    expect(modulesOf(`${tag}.arcade`).filter((path) => modulesOf(tag).includes(path))).toEqual([]);
  });

  test('a picture’s name from a mode that has not come is no problem', async () => {
    const page = await openHosted(
      `${AUTO}<scroll-shooter mode="collect"><img data-game-image="boss" src="images/balloon.svg" hidden></scroll-shooter>`,
    );
    expect(await startByClick(page.locator('scroll-shooter'))).toBe('collect');
    expect(page.fetched).toContain('auto/scroll-shooter.arcade');
    expect(await page.problems()).toEqual([]);
  });

  test('label attributes and picture children need no further script', async () => {
    const page = await openHosted(
      `${AUTO}<gem-rush label-start="Go"><img data-game-image="gem" src="images/balloon.svg" hidden></gem-rush>`,
    );
    await page.getByRole('button', { name: 'Go', exact: true }).waitFor();
    expect(page.fetched).toHaveLength(3);
  });
});

describe('languages', () => {
  test.each(['pt', 'pt-BR', ' PT_br'])('lang="%s" comes before the game shows', async (lang) => {
    const page = await openHosted(`${AUTO}<main lang="${lang}"><gem-rush></gem-rush></main>`, {
      held: ['locales/pt'],
    });
    await expect.poll(() => page.fetched).toContain('locales/pt');
    await twoFrames(page);
    expect(await page.locator('gem-rush:defined').count()).toBe(0);
    page.release();
    await page.getByRole('button', { name: PORTUGUESE_START, exact: true }).waitFor();
  });

  test('each file is fetched when `lang` changes to it, and none for a built-in or unknown language', async () => {
    const page = await openHosted(`${AUTO}<gem-rush></gem-rush>`);
    const game = page.locator('gem-rush');
    await phaseIs(game, 'ready');
    page.fetched.length = 0;
    for (const lang of ['de', 'ptx', 'x-pt', ...LANGUAGES])
      await game.evaluate((element, value) => (element.lang = value), lang);
    await expect.poll(() => page.fetched).toEqual(LANGUAGES.map((language) => `locales/${language}`));
  });
});

describe('the space that it holds', () => {
  const touch = { hasTouch: true, isMobile: true };
  const SCREENS = {
    'a desktop': { viewport: { width: 1280, height: 720 } },
    'an upright phone': { viewport: { width: 390, height: 760 }, ...touch },
    'a phone on its side': { viewport: { width: 844, height: 390 }, ...touch },
    'a tablet': { viewport: { width: 1024, height: 740 }, ...touch },
  };
  const SETTINGS = [
    '',
    'orientation="landscape"',
    'orientation="portrait"',
    'orientation="auto"',
    'orientation=" Auto " mode="arcade"',
    'orientation="portrait" touch-controls="always"',
    'orientation="auto" pointer-controls="off"',
    'touch-controls="always"',
    'touch-controls="never"',
    'style="width: 300px; height: 250px"',
    'style="width: 320px; margin: 0"',
    'hidden',
  ];
  const CONTENT = 'Loading the game. <h2 slot="over" style="height: 2000px">Done</h2>';
  const games = (tag) => [
    ...SETTINGS.map((settings) => `<${tag} ${settings}>${CONTENT}</${tag}>`),
    `<div style="display: grid; place-items: center"><div><${tag} class="shrunk"></${tag}></div></div>`,
  ];

  /** Runs in the page. */
  const measure = (tags) =>
    [...document.querySelectorAll(tags)].map((game) => {
      const { x, width, height } = game.getBoundingClientRect();
      return { markup: game.cloneNode().outerHTML, box: [x, width, height] };
    });

  test.each(Object.keys(SCREENS))('is what each game takes on %s', async (screen) => {
    const page = await openHosted(AUTO + TAGS.flatMap(games).join(''), {
      ...SCREENS[screen],
      held: ['auto/engine'],
    });
    const before = await page.evaluate(measure, TAGS.join());
    page.release();
    for (const tag of TAGS) {
      const game = page.locator(`${tag}[mode]`);
      await scrollTo(game);
      await phaseIs(game, 'ready');
      await game.evaluate((element) => element.updateComplete);
    }
    await twoFrames(page);
    const after = await page.evaluate(measure, TAGS.join());
    const moved = before.flatMap(({ markup, box }, index) =>
      box.some((value, side) => Math.abs(value - after[index].box[side]) > 0.1)
        ? `${markup}: ${box} became ${after[index].box}`
        : [],
    );
    expect(before).toHaveLength(TAGS.length * (SETTINGS.length + 1));
    expect(moved).toEqual([]);
  });

  test('so the browser counts no layout shift', async () => {
    const page = await openHosted(`${AUTO}<gem-rush orientation="auto"></gem-rush><p>Below the game</p>`, {
      held: ['auto/engine'],
    });
    await twoFrames(page);
    page.release();
    await expectPainted(page.locator('canvas'));
    await twoFrames(page);
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().map(({ value }) => value);
    });
    expect(shifts).toEqual([]);
  });
});

describe('in a page', () => {
  test('it finds a tag that is added later, with the properties that were set before its code came', async () => {
    const page = await openHosted(AUTO);
    await page.evaluate(() => {
      const game = document.createElement('scroll-shooter');
      game.setAttribute('lives', '2');
      Object.assign(game, { lives: 7, mode: 'arcade', labels: { start: 'Off we go' } });
      document.body.appendChild(document.createElement('section')).append(game);
    });
    const game = page.locator('scroll-shooter');
    await page.getByRole('button', { name: 'Off we go' }).waitFor();
    expect(await startByClick(game)).toBe('arcade');
    expect(await game.evaluate((element) => element.snapshot().options.lives)).toBe(7);
  });

  test.each([
    ['before a self-contained script', AUTO + script('gem-rush')],
    ['after a self-contained script', script('gem-rush') + AUTO],
  ])('it works %s, and gives that its language', async (_, scripts) => {
    const page = await openHosted(
      `${scripts}<gem-rush mode="arcade" lang="pt"></gem-rush><star-raid mode="arcade"></star-raid>`,
    );
    await page.getByRole('button', { name: PORTUGUESE_START, exact: true }).waitFor();
    for (const tag of ['gem-rush', 'star-raid']) expect(await startByClick(page.locator(tag))).toBe('arcade');
    expect(page.fetched).not.toContain('auto/gem-rush');
  });

  test('a self-contained script may overtake it', async () => {
    const page = await openHosted(`${AUTO}<gem-rush></gem-rush><star-raid></star-raid>`, {
      held: ['auto/engine'],
    });
    await expect.poll(() => page.fetched).toContain('auto/gem-rush');
    await page.addScriptTag({ url: urlOf('gem-rush') });
    page.release();
    for (const tag of ['star-raid', 'gem-rush'])
      expect(await startByClick(page.locator(tag))).toBe('classic');
  });

  test.each([
    ['twice', AUTO + AUTO],
    ['with defer', script('auto', 'defer')],
    ['with async', script('auto', 'async')],
    ['as a module', script('auto', 'type="module"')],
    ['with a query', '<script src="cdn/auto.js?v=a/b#c"></script>'],
  ])('it may be loaded %s', async (_, scripts) => {
    const page = await openHosted(`${scripts}<gem-rush mode="arcade"></gem-rush>`);
    expect(await startByClick(page.locator('gem-rush'))).toBe('arcade');
    expect(page.fetched.filter((name) => name !== 'auto')).toHaveLength(3);
  });

  test('it works from another origin that allows CORS', async () => {
    const other = await serveForTest(`${installed}/dist`, '/v/', { 'Access-Control-Allow-Origin': '*' });
    const page = await openHosted(
      `<script src="${other}cdn/auto.js"></script><gem-rush mode="arcade" lang="pt"></gem-rush>`,
    );
    await page.getByRole('button', { name: PORTUGUESE_START, exact: true }).waitFor();
    expect(await startByClick(page.locator('gem-rush'))).toBe('arcade');
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(urls.filter((url) => url.startsWith(other))).toHaveLength(5);
  });

  test.each([
    "default-src 'none'; script-src 'nonce-abc'",
    "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
  ])('two games play under the policy %s', async (policy) => {
    const page = await openHosted(
      `${script('auto', 'nonce="abc"')}<gem-rush mode="arcade" lang="pt"></gem-rush><star-raid></star-raid>`,
      { policy, held: ['auto/engine'] },
    );
    const game = page.locator('gem-rush');
    const reserved = await game.boundingBox();
    page.release();
    await page.getByRole('button', { name: PORTUGUESE_START, exact: true }).waitFor();
    expect(await game.boundingBox()).toEqual(reserved);
    expect(await startByClick(game)).toBe('arcade');
    expect(await startByClick(page.locator('star-raid'))).toBe('classic');
  });
});

describe('a board', () => {
  const GAME =
    '<gem-rush id="game"><game-leaderboard slot="over-extra" for="game"></game-leaderboard></gem-rush>';

  test.each([
    ['the loader', AUTO],
    ['its own script', script('gem-rush') + AUTO],
  ])('in the end screen of a game from %s comes when that nears the screen', async (_, scripts) => {
    const page = await openHosted(scripts + GAP + GAME);
    const game = page.locator('gem-rush');
    await twoFrames(page);
    expect(page.fetched).not.toContain('game-leaderboard');
    await scrollTo(game);
    await page.locator('gem-rush:defined game-leaderboard:defined').waitFor({ state: 'attached' });
    await game.evaluate((element) => (element.start(), element.stop()));
    await page.locator('game-leaderboard').waitFor();
  });

  test('that fails to come is named and tried again', async () => {
    const page = await openHosted(AUTO + GAME, { missing: ['game-leaderboard'] });
    await expect.poll(() => page.faults.join()).toContain(`Could not load ${urlOf('game-leaderboard')}`);
    page.missing.clear();
    await page.locator('game-leaderboard:defined').waitFor({ state: 'attached' });
    excuse(page, /Could not load|status of 404/);
  });
});

test.each(samplesIn('html', ['docs/loading.md']))('a sample in $page plays arcade', async ({ code }) => {
  const page = await openHosted(code.replaceAll('dist/cdn/', 'cdn/'));
  expect(await startByClick(page.locator(TAGS.join()))).toBe('arcade');
});

describe('a fetch that fails', () => {
  const FAILURE = /Could not load|status of 404/;
  const warnedOf = (page, name) =>
    expect.poll(() => page.faults.join('\n')).toContain(`Could not load ${urlOf(name)}`);

  test.each(['auto/engine', 'auto/gem-rush', 'auto/gem-rush.arcade'])(
    'of %s leaves the fallback content, names the URL, and is tried until it works',
    async (name) => {
      const page = await openHosted(`${AUTO}<gem-rush mode="arcade"><p>No game today</p></gem-rush>`, {
        missing: [name],
      });
      await warnedOf(page, name);
      await expect.poll(() => page.fetched.filter((each) => each === name).length).toBeGreaterThan(1);
      expect(await page.getByText('No game today').isVisible()).toBe(true);
      page.missing.clear();
      expect(await startByClick(page.locator('gem-rush'))).toBe('arcade');
      expect(await page.getByText('No game today').isVisible()).toBe(false);
      expect(page.fetched.filter((each) => each !== name)).toHaveLength(3);
      excuse(page, FAILURE);
    },
  );

  test('of one game holds up no other', async () => {
    const page = await openHosted(`${AUTO}<gem-rush></gem-rush><star-raid></star-raid>`, {
      missing: ['auto/gem-rush'],
    });
    expect(await startByClick(page.locator('star-raid'))).toBe('classic');
    page.missing.clear();
    await phaseIs(page.locator('gem-rush'), 'ready');
    excuse(page, FAILURE);
  });

  test('of a language leaves English until it comes', async () => {
    const page = await openHosted(`${AUTO}<gem-rush lang="pt"></gem-rush>`, { missing: ['locales/pt'] });
    await warnedOf(page, 'locales/pt');
    await page.getByRole('button', { name: 'Start' }).waitFor();
    page.missing.clear();
    await page.getByRole('button', { name: PORTUGUESE_START, exact: true }).waitFor();
    excuse(page, FAILURE);
  });

  test('of a mode that was set later is a problem, and the next run asks again', async () => {
    const page = await openHosted(`${AUTO}<gem-rush></gem-rush>`, { missing: ['auto/gem-rush.arcade'] });
    const game = page.locator('gem-rush');
    await phaseIs(game, 'ready');
    await game.evaluate((element) => ((element.mode = 'arcade'), element.updateComplete));
    await expect.poll(page.problems).toEqual([expect.stringContaining(urlOf('auto/gem-rush.arcade'))]);
    expect(await modeOf(game)).toBe('classic');
    page.missing.clear();
    expect(await startByClick(game)).toBe('arcade');
    excuse(page, FAILURE);
  });

  test('from disk says that it needs HTTP', async () => {
    const page = await openHosted(`${AUTO}<gem-rush>No game today</gem-rush>`, { fromDisk: true });
    await expect.poll(() => page.faults.join('\n')).toMatch(/Could not load file:.*needs HTTP/);
    expect(await page.getByText('No game today').isVisible()).toBe(true);
    await page.goto('about:blank');
    excuse(page, /Could not load|CORS|ERR_FAILED/);
  });
});
