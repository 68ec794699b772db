import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame, createPilot } from '../../src/headless.js';
import { expectPainted, serveForTest } from './support/browser.js';
import {
  excuse,
  expectBegun,
  modeOf,
  openHosted,
  script,
  startByClick,
  twoFrames,
  urlOf,
} from './support/hosted.js';
import { installed, TAGS } from './support/project.js';

const RAID = script('star-raid');
const MODES = 'modes/star-raid';
const BRANDED = '<star-raid mode="arcade" label-start="Go"></star-raid>';
const TRUSTED_TYPES = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";

const goButton = (page) => page.getByRole('button', { name: 'Go', exact: true });
const advice = (name) => expect.stringContaining(`Load dist/cdn/${name}.js before the game's script`);

function record(options) {
  const game = createGame('star-raid', { seed: 'recorded', ...options });
  const pilot = createPilot('star-raid');
  while (!game.over && game.tick < 6000) game.step(pilot(game.snapshot()));
  game.stop();
  return game.replay();
}

/** Ends the run, whose `gameover` names it. */
const seedOf = (game) =>
  game.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.addEventListener('gameover', ({ detail }) => resolve(detail.seed));
        element.stop();
      }),
  );

async function expectBrandedArcade(page, tag = 'star-raid') {
  await goButton(page).waitFor();
  expect(await startByClick(page.locator(tag))).toBe('arcade');
}

describe.each([
  ['by HTTP', {}],
  ['from disk', { fromDisk: true }],
])('%s', (_, from) => {
  test.each(TAGS)('%s.js fetches nothing for classic, and then its mode and the extras', async (tag) => {
    const page = await openHosted(`${script(tag)}<${tag} orientation="auto" lang="de"></${tag}>`, from);
    const game = page.locator(tag);
    expect(await startByClick(game)).toBe('classic');
    await game.evaluate((element) => (element.stop(), element.reset(), element.updateComplete));
    expect(page.fetched).toEqual([tag]);

    await game.evaluate((element) => {
      element.setAttribute('mode', 'arcade');
      element.setAttribute('label-start', 'Go');
    });
    await expectBrandedArcade(page, tag);
    await expectPainted(page.locator('canvas'));
    expect(page.fetched.sort()).toEqual(['extras', `modes/${tag}`, tag].sort());
  });

  test('all.js holds the extras, and fetches only the modes in use', async () => {
    const page = await openHosted(`${script('all')}${BRANDED}<gem-rush></gem-rush>`, from);
    await expectBrandedArcade(page);
    expect(page.fetched).toEqual(['all', MODES]);
  });

  test('add-ons that the page loaded first are not fetched again', async () => {
    const page = await openHosted(script(MODES) + script('extras') + RAID + BRANDED, from);
    await expectBrandedArcade(page);
    expect(page.fetched.sort()).toEqual(['extras', MODES, 'star-raid']);
  });
});

describe('the extras', () => {
  test.each([
    ['share', '<star-raid share></star-raid>'],
    ['a key', '<star-raid key-action="KeyJ"></star-raid>'],
    ['a sound', '<star-raid sound-music="none"></star-raid>'],
    ['a picture', '<star-raid><img data-game-image="player" src="images/plane.svg" hidden></star-raid>'],
  ])('are fetched for %s', async (_, markup) => {
    const page = await openHosted(RAID + markup);
    await startByClick(page.locator('star-raid'));
    expect(page.fetched).toEqual(['star-raid', 'extras']);
  });

  test('are fetched once for two games, each with its own script', async () => {
    const gems = '<gem-rush mode="arcade" label-start="Dig"></gem-rush>';
    const page = await openHosted(RAID + script('gem-rush') + BRANDED + gems + BRANDED);
    await page.getByRole('button', { name: 'Dig' }).waitFor();
    await expect.poll(() => goButton(page).count()).toBe(2);
    for (const game of await page.locator('star-raid, gem-rush').all())
      expect(await startByClick(game)).toBe('arcade');
    expect(page.fetched.sort()).toEqual(['extras', 'gem-rush', 'modes/gem-rush', MODES, 'star-raid']);
  });
});

describe('while an add-on is on its way', () => {
  async function openWaiting(attributes, held = [MODES]) {
    const page = await openHosted(`${RAID}<star-raid ${attributes}></star-raid>`, { held });
    return [page, page.locator('star-raid')];
  }

  async function releaseOnceWaiting(page, game) {
    await twoFrames(page);
    expect(await game.getAttribute('phase')).toBe('ready');
    page.release();
  }

  test('start() waits for the mode, and begins one run', async () => {
    const [page, game] = await openWaiting('mode="arcade"');
    await game.evaluate((element) => {
      window.phases = [];
      element.addEventListener('phasechange', ({ detail }) => window.phases.push(detail.phase));
      element.start();
      element.start();
    });
    await releaseOnceWaiting(page, game);
    await expectBegun(game);
    expect([await modeOf(game), await page.evaluate('phases.filter((phase) => phase !== "paused")')]).toEqual(
      ['arcade', ['playing']],
    );
  });

  test('start() waits for a ghost, and takes its seed', async () => {
    const [page, game] = await openWaiting(`ghost="${record()}"`, ['extras']);
    await game.evaluate((element) => element.start());
    await releaseOnceWaiting(page, game);
    await expectBegun(game);
    expect(await seedOf(game)).toBe('recorded');
  });

  test.each(['stop', 'reset'])('%s() takes a waiting start back', async (method) => {
    const [page, game] = await openWaiting('mode="arcade"');
    await game.evaluate((element, name) => (element.start(), element[name]()), method);
    page.release();
    await game.evaluate((element) => element.updateComplete);
    expect([await game.getAttribute('phase'), await modeOf(game)]).toEqual(['ready', 'arcade']);
  });

  test('a replay of another mode waits for that', async () => {
    const [page, game] = await openWaiting('');
    const replay = record({ mode: 'arcade' });
    expect(await game.evaluate((element, text) => element.playReplay(text), replay)).toBe(true);
    await releaseOnceWaiting(page, game);
    await expectBegun(game);
    expect(await modeOf(game)).toBe('arcade');
  });

  test('autostart waits for both', async () => {
    const ghost = record({ mode: 'arcade' });
    const [page, game] = await openWaiting(`autostart mode="arcade" ghost="${ghost}"`, [MODES, 'extras']);
    await releaseOnceWaiting(page, game);
    await expectBegun(game);
    expect([await modeOf(game), await seedOf(game)]).toEqual(['arcade', 'recorded']);
  });

  test.each([MODES, 'extras'])('updateComplete and the title wait for %s', async (name) => {
    const [page, game] = await openWaiting('mode="arcade" label-start="Go"', [name]);
    await game.evaluate((element) => {
      element.updateComplete.then(() => {
        window.shown = element.shadowRoot.querySelector('[data-game-action=start]')?.textContent.trim() ?? '';
      });
    });
    await twoFrames(page);
    expect(await page.evaluate('window.shown')).toBeUndefined();
    expect(await game.locator('[data-game-action=start]').count()).toBe(0);
    page.release();
    await expect.poll(() => page.evaluate('window.shown')).toBe('Go');
    expect(await modeOf(game)).toBe('arcade');
  });
});

describe('an add-on that is missing', () => {
  const FAILURE = /before the game's script|status of 404/;

  test('a mode: a problem says what to do, classic plays, and the next run asks again', async () => {
    const page = await openHosted(RAID + BRANDED, { missing: [MODES] });
    const game = page.locator('star-raid');
    await expect.poll(page.problems).toEqual([advice(MODES)]);
    expect((await page.problems())[0]).toContain(urlOf(MODES));
    expect(await startByClick(game)).toBe('classic');
    page.missing.clear();
    await game.evaluate((element) => element.reset());
    expect(await startByClick(game)).toBe('arcade');
    excuse(page, FAILURE);
  });

  test('the extras: a problem says what to do, the game plays, and the next run asks again', async () => {
    const page = await openHosted(RAID + BRANDED, { missing: ['extras'] });
    const game = page.locator('star-raid');
    await expect.poll(page.problems).toEqual([advice('extras')]);
    expect(await startByClick(game)).toBe('arcade');
    await game.evaluate((element) => element.updateComplete);
    page.missing.clear();
    await game.evaluate((element) => (element.reset(), element.start(), element.reset()));
    await goButton(page).waitFor();
    excuse(page, FAILURE);
  });

  test('a replay that needs it is not shown as another mode', async () => {
    const page = await openHosted(`${RAID}<star-raid></star-raid>`, { missing: [MODES] });
    const game = page.locator('star-raid');
    await game.evaluate((element, replay) => element.playReplay(replay), record({ mode: 'arcade' }));
    await expect.poll(page.problems).toEqual([advice(MODES)]);
    expect(await startByClick(game)).toBe('classic');
    excuse(page, FAILURE);
  });

  test('a script that was pasted into the page has nowhere to look, and says so', async () => {
    const pasted = readFileSync(`${installed}/dist/cdn/star-raid.js`, 'utf8').replaceAll('<!--', '\\x3C!--');
    const page = await openHosted(`<script>${pasted}</script><star-raid mode="arcade"></star-raid>`);
    await expect.poll(page.problems).toEqual([advice(MODES)]);
    expect(await startByClick(page.locator('star-raid'))).toBe('classic');
    expect(page.fetched).toEqual([]);
    excuse(page, FAILURE);
  });
});

describe('the script finds its add-ons', () => {
  test('as a module with a query, among scripts of like names', async () => {
    const others = '<script src="data:text/javascript,//icons/all.js"></script>';
    const page = await openHosted(
      `${others}<script type="module" src="cdn/star-raid.js?v=2"></script>${BRANDED}`,
    );
    await expectBrandedArcade(page);
  });

  test('on another origin', async () => {
    const other = await serveForTest(`${installed}/dist`, '/v/');
    await expectBrandedArcade(await openHosted(`<script src="${other}cdn/star-raid.js"></script>${BRANDED}`));
  });

  test.each(["default-src 'self'", "default-src 'none'; script-src 'nonce-abc'"])(
    'under the policy %s',
    async (policy) => {
      await expectBrandedArcade(await openHosted(script('star-raid', 'nonce="abc"') + BRANDED, { policy }));
    },
  );

  test('under Trusted Types, where the page has loaded them', async () => {
    const scripts = script(MODES) + script('extras') + RAID;
    await expectBrandedArcade(await openHosted(scripts + BRANDED, { policy: TRUSTED_TYPES }));
  });

  test('and else says that the page must, and plays classic', async () => {
    const page = await openHosted(RAID + BRANDED, { policy: TRUSTED_TYPES });
    await expect.poll(async () => (await page.problems()).sort()).toEqual([advice('extras'), advice(MODES)]);
    const game = page.locator('star-raid');
    expect(await startByClick(game)).toBe('classic');
    await game.evaluate((element) => element.updateComplete);
    excuse(page, /before the game's script|TrustedScriptURL/);
  });
});
