import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { getRequestListener } from '@hono/node-server';
import axe from 'axe-core';
import type { Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BOARD_PARTS } from '../../scripts/lib/styling-hooks.js';
import { createGame } from '../../src/headless.js';
import { en } from '../../src/leaderboard/labels.js';
import { createScoreServer } from '../../src/server.js';
import {
  buttonIn,
  expectInView,
  forgiveFailedRequests,
  gameIn,
  nameField,
  playTo,
  saveAs,
  start,
  ticketIsHeld,
} from './support/board.js';
import { open, phaseIs } from './support/browser.js';
import { installed, run, samplesIn, writeFolder } from './support/project.js';

const POLICY =
  "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";
const SHOOTER = { game: 'scroll-shooter', options: { mode: 'collect' } } as const;
const WITH_PRIZE = { ...SHOOTER, anonymous: true, prize: { score: 0, codes: ['A-1', 'B-2', 'C-3'] } };
const BOARDS = {
  short: { ...SHOOTER, options: { mode: 'collect', duration: 5 } },
  tank: { game: 'block-tank' },
  ...Object.fromEntries(['plain', 'empty', 'names', 'twice'].map((name) => [name, SHOOTER])),
  ...Object.fromEntries(['below', 'small', 'styled'].map((name) => [name, WITH_PRIZE])),
} as const;

let db: PGlite;
let server: Server;
let origin: string;

/** Scores, the packed scripts, and any markup as a page under a strict content policy. */
beforeAll(async () => {
  db = await PGlite.create();
  const scores = await createScoreServer({ db, boards: BOARDS, allowName: (name) => name !== 'Rude' });
  const answer = (request: Request): Promise<Response> | Response => {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname.startsWith('/api/')) return scores.fetch(request);
    if (pathname.startsWith('/dist/cdn/'))
      return new Response(readFileSync(installed + pathname), {
        headers: { 'content-type': 'text/javascript' },
      });
    const head =
      '<!doctype html><html lang="en"><title>Board</title><meta name="viewport" content="width=device-width">';
    const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': POLICY };
    return new Response(head + searchParams.get('markup'), { headers });
  };
  server = createServer(getRequestListener(answer, { overrideGlobalObjects: false })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});

afterAll(async () => {
  server.closeAllConnections();
  server.close();
  await db.close();
});

const scriptsOf = (...names: string[]): string =>
  names.map((name) => `<script src="/dist/cdn/${name}.js"></script>`).join('');
/** Trusted Types keep a game from fetching its add-ons. */
const SCRIPTS = scriptsOf('extras', 'modes/scroll-shooter', 'scroll-shooter', 'game-leaderboard');
const urlOf = (markup: string): string => `${origin}/?${new URLSearchParams({ markup })}`;

const inside = (board: string, game = ''): string =>
  `<scroll-shooter id="game" ${game}><game-leaderboard slot="over-extra" for="game" ${board}></game-leaderboard></scroll-shooter>`;
const beside = (board: string, game = ''): string =>
  `<scroll-shooter id="game" ${game}></scroll-shooter><game-leaderboard for="game" ${board}></game-leaderboard>`;

const boardIn = (page: Page): Locator => page.locator('game-leaderboard');
const namesIn = (scope: Page | Locator): Promise<string[]> => scope.locator('tbody bdi').allTextContents();
const endRun = (page: Page): Promise<void> => gameIn(page).evaluate((game) => (game.start(), game.stop()));

async function openRanked(markup: string, options = {}): ReturnType<typeof open> {
  const page = await open(urlOf(SCRIPTS + markup), options);
  await ticketIsHeld(page);
  return page;
}

describe('on a server', () => {
  test('a whole run by keyboard alone takes the ticket’s rules, and is ranked in a real table', async () => {
    const page = await openRanked(inside('src="/api/short"', 'lives="9"'));
    const { seed } = await gameIn(page).evaluate((game) => game.nextRun);
    await page.evaluate(() => {
      window.heard = [];
      for (const type of ['gameover', 'ranked', 'keydown'])
        document.addEventListener(type, (event) => window.heard.push(event.key ?? event.detail));
    });
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await phaseIs(gameIn(page), 'over');
    await page.keyboard.press('Tab');
    // The game's own keys, and a page's hotkeys, are letters here.
    await page.keyboard.type('wasd pm\n');
    await page.locator('tr[aria-current]').waitFor();

    const heard = (await page.evaluate(() => window.heard)).filter((each) => each !== 'Tab');
    const { score } = heard[0];
    expect(heard).toEqual([
      expect.objectContaining({ seed, outcome: 'timeup' }),
      { score, rank: 1, code: null },
    ]);
    const table = page.getByRole('table', { name: 'Top ten' });
    expect(await table.getByRole('columnheader').allTextContents()).toEqual(['Rank', 'Name', 'Score']);
    expect(await table.getByRole('row').last().innerText()).toMatch(
      new RegExp(`^1\\s+wasd pm\\s*You\\s+${score}$`),
    );

    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await phaseIs(gameIn(page), 'playing');
    expect(await gameIn(page).evaluate((game) => game.snapshot().seed)).not.toBe(seed);
  });

  test('it is loading, then in error, then empty, and the game plays all the while', async () => {
    const page = await open('about:blank');
    forgiveFailedRequests(page);
    let fail = (): void => undefined;
    const failing = new Promise<void>((resolve) => (fail = resolve));
    await page.route('**/api/**', (route) => failing.then(() => route.abort()));
    await page.goto(urlOf(SCRIPTS + beside('src="/api/empty"')));
    await page.getByText(en.loading).waitFor();
    await expectInView(page.getByText(en.unrankedConnecting));
    await playTo(page);
    await page.getByText(en.unranked, { exact: true }).waitFor();
    expect(await nameField(page).count()).toBe(0);

    fail();
    await page.getByText(en.loadFailed).waitFor();
    await expectInView(page.getByText(en.unrankedOffline));
    await page.unrouteAll({ behavior: 'wait' });
    await buttonIn(page, 'Retry').click();
    await page.getByText(en.empty).waitFor();
    await ticketIsHeld(page);
    await page.getByText(en.unrankedOffline).waitFor({ state: 'detached' });
  });

  test('slow mode, a ghost and a pilot are announced, unranked, and leave the ticket unused', async () => {
    const page = await openRanked(inside('src="/api/plain"', 'mode="collect"'));
    const game = gameIn(page);
    const ticket = await game.evaluate(({ nextRun }) => nextRun);
    const expectUnranked = async (warning: string): Promise<void> => {
      await expectInView(page.getByText(warning));
      await endRun(page);
      await page.getByText(en.unranked, { exact: true }).waitFor();
      expect([await nameField(page).count(), await game.evaluate(({ nextRun }) => nextRun)]).toEqual([
        0,
        ticket,
      ]);
      await game.evaluate((element) => element.reset());
    };
    await buttonIn(page, 'Slow mode').click();
    await expectUnranked(en.unrankedSlow);
    await buttonIn(page, 'Slow mode').click();

    const rival = createGame('scroll-shooter', { mode: 'collect', seed: 'rival' });
    rival.stop();
    await game.evaluate((element, replay) => (element.ghost = replay), rival.replay());
    await expectUnranked(en.unrankedGhost);
    await game.evaluate((element) => void Object.assign(element, { ghost: null, pilot: () => ({}) }));
    await expectUnranked(en.unrankedPilot);
  });

  test('a shared link’s course is announced as unranked, until the player takes a new one', async () => {
    const shared = createGame('scroll-shooter', { mode: 'collect', seed: 'friend' });
    shared.stop();
    const page = await open(
      `${urlOf(SCRIPTS + inside('src="/api/plain"', 'mode="collect" share'))}#run=${shared.replay()}`,
    );
    await ticketIsHeld(page);
    const warning = page.getByText(/^Runs .* are unranked\.$/);
    await expectInView(warning);
    await buttonIn(page, 'New course').click();
    await warning.waitFor({ state: 'detached' });
  });

  test('names stay text, a bad one is named as such, and the name and the row are remembered', async () => {
    const page = await openRanked(beside('src="/api/names"'));
    await endRun(page);
    await buttonIn(page, en.enterName).click();
    for (const [name, message] of [
      ['  ', en.nameEmpty],
      ['x'.repeat(25), 'Use at most 24 characters.'],
      ['Rude', en.nameRefused],
    ]) {
      await saveAs(page, name);
      await page.getByText(message).waitFor();
      await page.locator('input:focus[aria-invalid=true]').waitFor();
    }
    forgiveFailedRequests(page);
    await saveAs(page, ' <img src=x>  さくら ');
    await expect.poll(() => namesIn(page)).toEqual(['<img src=x> さくら']);

    await page.reload();
    await page.locator('tr[aria-current]').waitFor();
    await ticketIsHeld(page);
    await playTo(page);
    expect(await nameField(page).inputValue()).toBe('<img src=x> さくら');
  });

  test('below the fold at 320 px, each code is in view where the name was typed', async () => {
    const page = await openRanked(beside('src="/api/below"'), { viewport: { width: 320, height: 360 } });
    for (const code of ['A-1', 'B-2']) {
      await ticketIsHeld(page);
      await endRun(page);
      await saveAs(page, 'W'.repeat(24));
      await expectInView(boardIn(page).getByText(code));
    }
    await boardIn(page).getByText(en.earlierCodes).click();
    await boardIn(page).getByText('A-1').waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run('game-leaderboard', { preload: false }));
    expect(violations).toEqual([]);
  });

  test('in a small game the code is in view, and is copied where there is no clipboard API', async () => {
    const page = await openRanked(inside('src="/api/small"'), { viewport: { width: 320, height: 360 } });
    await page.evaluate(() => {
      delete Navigator.prototype.clipboard;
      document.addEventListener('copy', () => (window.copied = String(getSelection())));
    });
    await endRun(page);
    await saveAs(page, 'Ada');
    await expectInView(page.getByText('A-1'));
    await page.keyboard.press('Space');
    await buttonIn(page, 'Copied').waitFor();
    expect(await page.evaluate(() => window.copied)).toBe('A-1');
  });

  test('two boards share one run, and leave the page’s notice and the game as they were', async () => {
    const page = await openRanked(
      `${inside('src="/api/twice"')}<game-leaderboard for="game" src="api/twice/"></game-leaderboard>`,
    );
    const game = gameIn(page);
    await endRun(page);
    await saveAs(page, 'Ada');
    await expect.poll(() => namesIn(page)).toEqual(['Ada', 'Ada']);

    await game.evaluate(
      (element) => void Object.assign(element, { notice: 'Until Friday', pilot: () => ({}) }),
    );
    await page.getByText('Until Friday').waitFor();
    await page.getByText(en.unrankedPilot).waitFor();
    await boardIn(page).evaluateAll((boards) => boards.forEach((board) => board.remove()));
    expect(await game.evaluate(({ notice, nextRun }) => [notice, nextRun])).toEqual(['Until Friday', null]);
  });

  test('a game that is added later, defined later and then replaced is followed', async () => {
    const page = await open(
      urlOf(
        `${scriptsOf('game-leaderboard')}<game-leaderboard for=" #game" src="/api/tank"></game-leaderboard>`,
      ),
    );
    await page.getByText(en.empty).waitFor();
    const addTank = (): Promise<void> =>
      page.evaluate(() => {
        document.getElementById('game')?.remove();
        document.body.prepend(Object.assign(document.createElement('block-tank'), { id: 'game' }));
      });
    await addTank();
    await page.evaluate(readFileSync(`${installed}/dist/cdn/block-tank.js`, 'utf8'));
    await ticketIsHeld(page);
    await addTank();
    await ticketIsHeld(page);
    await endRun(page);
    await page.getByText('Not saved yet: Level 0').waitFor();
    await saveAs(page, 'Ada');
    await page.getByRole('columnheader', { name: 'Level' }).waitFor();
  });

  test('it takes the games’ variables, parts, language and the page’s words', async () => {
    const page = await openRanked(beside('src="/api/styled" label-title="Hall of fame"'));
    await endRun(page);
    await saveAs(page, 'Ada');
    await page.evaluate(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(
        'body { --game-accent: rgb(1, 2, 3) } ::part(code), ::part(own-row) { color: rgb(4, 5, 6) }',
      );
      document.adoptedStyleSheets = [sheet];
      document.documentElement.lang = 'de-AT';
    });
    await page.getByRole('table', { name: 'Hall of fame' }).getByText('Du', { exact: true }).waitFor();
    const colours = await page
      .locator('caption, code, tr[aria-current]')
      .evaluateAll((nodes) => nodes.map((node) => getComputedStyle(node).color));
    expect(colours.sort()).toEqual(['rgb(1, 2, 3)', ...Array(3).fill('rgb(4, 5, 6)')]);
    await buttonIn(gameIn(page), 'Kopieren').waitFor();

    await boardIn(page).evaluate((board) => {
      board.setAttribute('label-copy', 'Take it');
      board.labels = { title: 'Legends', ranked: ({ rank }) => `No. ${rank}` };
    });
    for (const text of ['Legends', 'No. 1', 'Take it']) await boardIn(page).getByText(text).waitFor();
  });

  test('each mistake in the markup is named, and the game plays', async () => {
    const others = ['for="gmae"', 'src="ftp://scores"', 'src="/api/mroning"', 'label-titel="Best"'].map(
      (attributes) => `<game-leaderboard ${attributes}></game-leaderboard>`,
    );
    const page = await open('about:blank');
    await page.clock.install();
    await page.goto(urlOf(SCRIPTS + inside('src="/api/tank"') + others.join('')));
    await page.clock.fastForward(5000);
    const causes = [
      'for="gmae" finds no game: no element has that id',
      'src="ftp://scores" is not valid',
      'There is no board "mroning"',
      'the nearest is label-title',
      'is its board for another game?',
    ];
    await expect.poll(() => causes.filter((cause) => !page.faults.join().includes(cause))).toEqual([]);
    await page.getByText(en.unrankedOffline).waitFor();
    await start(page);
    page.faults = page.faults.filter((fault) => !/^<|404/.test(fault));
  });
});

describe('in the browser', () => {
  test('the manual’s sample keeps a top ten from disk, for each mode', async () => {
    const [{ code }] = samplesIn('html', ['docs/leaderboard.md']);
    const folder = writeFolder('board', {
      'index.html': code.replaceAll('dist/', `${pathToFileURL(installed)}/dist/`),
    });
    const page = await open(pathToFileURL(`${folder}/index.html`).href);
    await playTo(page);
    await saveAs(page, 'Ada');
    await page.getByText('Saved. Your rank is 1.').waitFor();
    // The sample has no doctype, and a table in such a page falls back to the body's text.
    const textOf = (part: string) =>
      page.locator(`game-leaderboard [part~=${part}]`).evaluate((node) => {
        const { color, fontSize } = getComputedStyle(node);
        return [document.compatMode, color, fontSize];
      });
    expect(await textOf('table')).toEqual(['BackCompat', ...(await textOf('board')).slice(1)]);

    await page.reload();
    await endRun(page);
    await buttonIn(page, 'Save').click();
    await page.getByText('Saved. Your rank is 2.').waitFor();
    expect(await namesIn(page)).toEqual(['Ada', 'Ada']);
    expect(await page.evaluate(() => Object.keys(localStorage))).toContain('gem-rush.classic.board:lobby');
    await gameIn(page).evaluate((game) => (game.mode = 'arcade'));
    await expect.poll(() => namesIn(page)).toEqual([]);
  });

  test('a game of one’s own is ranked, by a board that is its child and has no `for`', async () => {
    const board = '<game-leaderboard slot="over-extra" storage-key="club"></game-leaderboard>';
    const page = await open(urlOf(`${scriptsOf('game-leaderboard')}<tick-count>${board}</tick-count>`));
    await page.evaluate(`import('/dist/cdn/engine.js').then(({ Body, defineGame, World }) => {
      class Count extends World {
        player = new Body('player', { x: 0, y: 0, width: 20, height: 20 });
        advance() { this.award(1, this.player); }
        others() { return []; }
      }
      defineGame({ tag: 'tick-count', field: { width: 480, height: 500 }, World: Count, draw() {} });
    })`);
    const score = await playTo(page, 1);
    await saveAs(page, 'Ada');
    await page.locator('tr[aria-current]').waitFor();
    const { scores } = await page.evaluate(() => JSON.parse(localStorage['tick-count.classic.board:club']));
    expect(scores).toMatchObject([{ name: 'Ada', score }]);
  });

  test('with no key nothing is stored, and neither a replay nor a slow run is asked for', async () => {
    const page = await open(urlOf(SCRIPTS + beside('')));
    await playTo(page);
    await saveAs(page, 'Ada');
    await buttonIn(page, 'Watch replay').click();
    await buttonIn(page, 'Back to title').click();
    await page.getByText('Saved. Your rank is 1.').waitFor();
    await buttonIn(page, 'Slow mode').click();
    await page.getByText(en.unrankedSlow).waitFor();
    await endRun(page);
    await page.getByText(en.unranked, { exact: true }).waitFor();
    expect([await namesIn(page), await nameField(page).count()]).toEqual([['Ada'], 0]);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
});

describe('the package', () => {
  test('the entry imports in Node, before a game’s too', () => {
    const main = `import * as board from 'scroll-shooter/leaderboard'; import 'scroll-shooter/all'; console.log(Object.keys(board).join());`;
    expect(run('node main.js', writeFolder('board-node', { 'main.js': main }))).toBe('GameLeaderboard\n');
  });

  test('the documented parts are those in the templates', () => {
    const folder = 'src/leaderboard';
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.endsWith('.ts'),
    );
    const source = files.map((name) => readFileSync(`${folder}/${name}`, 'utf8')).join();
    const parts = [...source.matchAll(/\bpart="([\w-]+)/g)].map(([, part]) => part);
    expect(new Set(parts)).toEqual(new Set(Object.keys(BOARD_PARTS)));
  });

  test('editors and the manual know every attribute and label', () => {
    const read = (name: string) => JSON.parse(readFileSync(`${installed}/dist/${name}.json`, 'utf8'));
    const lists = [
      read('custom-elements').modules.flatMap(({ declarations }) => declarations),
      read('html-data').tags,
      read('web-types').contributions.html.elements,
    ];
    for (const tags of lists) {
      const { attributes } = tags.find(({ name, tagName = name }) => tagName === 'game-leaderboard');
      const described = attributes.filter(({ description }) => description).map(({ name }) => name);
      expect(described.slice(0, 4)).toEqual(['for', 'src', 'storage-key', 'label-title']);
      expect(described).toHaveLength(3 + Object.keys(en).length);
    }
    const manual = readFileSync('docs/leaderboard.md', 'utf8').replaceAll('`', '').replace(/ +/g, ' ');
    expect(Object.entries(en).filter(([name, text]) => !manual.includes(`| ${name} | ${text} |`))).toEqual(
      [],
    );
  });
});
