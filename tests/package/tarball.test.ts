import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { describe, expect, inject, test } from 'vitest';
import { createPilot, verifyReplay } from '../../src/headless.js';
import { expectPainted, openFromDisk, phaseIs, playByKeys, playerOf } from './support/browser.js';
import { installed, run, TAGS, writeFolder } from './support/project.js';

const script = (name) => readFileSync(`${installed}/dist/cdn/${name}.js`, 'utf8');

describe('the tarball', () => {
  test('passes publint and arethetypeswrong', () => {
    expect(run(`npx publint run "${inject('tarball')}" --strict`)).toContain('All good');
    expect(run(`npx attw "${inject('tarball')}" --profile esm-only --no-color`)).toContain('bundler: 🟢');
  });

  test('holds only what users need, and depends on lit alone', () => {
    expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
    expect(Object.keys(JSON.parse(readFileSync(`${installed}/package.json`, 'utf8')).dependencies)).toEqual([
      'lit',
    ]);
  });

  test('has entries that import in plain Node', () => {
    const entries = [
      '',
      '/block-tank',
      '/star-raid',
      '/gem-rush',
      '/moon-rover',
      '/all',
      '/elements',
      '/headless',
      '/react',
      '/vue',
    ];
    const folder = writeFolder('node', {
      'main.js': `for (const entry of ${JSON.stringify(entries)}) console.log(Object.keys(await import('scroll-shooter' + entry)).join());`,
    });
    const all = 'BlockTank,GemRush,MoonRover,ScrollShooter,StarRaid';
    expect(run('node main.js', folder).trim().split('\n')).toEqual([
      'ScrollShooter',
      'BlockTank',
      'StarRaid',
      'GemRush',
      'MoonRover',
      all,
      all,
      'createGame,createPilot,verifyReplay',
    ]);
  });

  test.each([...TAGS.map((tag) => [tag, 55_000]), ['all', 110_000]])(
    '%s.js is at most %d bytes gzipped',
    (name, budget) => {
      expect(gzipSync(script(name)).length).toBeLessThanOrEqual(budget);
    },
  );

  test.each(TAGS)('%s.js carries no other game', (tag) => {
    expect(TAGS.filter((other) => new RegExp(`tag:["'\`]${other}["'\`]`).test(script(tag)))).toEqual([tag]);
  });

  test.each([...TAGS, 'all', 'headless', 'engine'])(
    '%s.js is plain ASCII, and maps back to the source',
    (name) => {
      // Lit's list of white space has a form feed.
      expect(script(name).match(/[^\n\t\f -~]/g)).toBeNull();
      const lines = script(name).split('\n');
      const line = lines.findIndex((text) => text.includes('is not a whole replay'));
      const map = new SourceMap(JSON.parse(readFileSync(`${installed}/dist/cdn/${name}.js.map`, 'utf8')));
      const { originalSource, originalLine } = map.findEntry(
        line,
        lines[line].indexOf('is not a whole replay'),
      );
      const source = map.payload.sourcesContent[map.payload.sources.indexOf(originalSource)];
      expect(source.split('\n')[originalLine]).toContain('is not a whole replay');
      expect(lines.findLast(Boolean)).toBe(`//# sourceMappingURL=${name}.js.map`);
    },
  );

  test('tells editors of every tag and attribute', async () => {
    const read = (name) => JSON.parse(readFileSync(`${installed}/dist/${name}.json`, 'utf8'));
    const page = await openFromDisk('');
    const everyObserved = await page.evaluate(
      (tags) => tags.map((tag) => [tag, customElements.get(tag).observedAttributes]),
      TAGS,
    );
    // Editors are not to offer a server's spelling of a name, nor the figures, which are observed to be refused.
    const isSpelling = (name, all) =>
      all.some((other) => other !== name && other.replaceAll('-', '') === name);
    const isFigure = (name) => /^(score|level|lives-left|seconds|seconds-left|best)$/.test(name);
    // These are too many to observe by name.
    const isOfMap = (name) => /^(label|sound|key)-/.test(name);
    const observed = everyObserved.map(([tag, all]) => [
      tag,
      all.filter((name) => !isSpelling(name, all) && !isFigure(name)),
    ]);
    const manifest = read('custom-elements').modules.map(({ declarations: [game] }) => ({
      ...game,
      name: game.tagName,
    }));
    for (const tags of [manifest, read('html-data').tags, read('web-types').contributions.html.elements]) {
      expect(
        tags
          .filter(({ name }) => name !== 'game-leaderboard')
          .map(({ name, attributes }) => [
            name,
            attributes
              .map((attribute) => attribute.description && attribute.name)
              .filter((name) => !isOfMap(name)),
          ]),
      ).toEqual(observed);
    }
  });
});

test.skipIf(!existsSync('.git'))(
  'an install from a git URL builds a working package',
  { timeout: 900_000 },
  () => {
    const folder = writeFolder('from-git', {
      'package.json': '{ "type": "module" }',
      'main.js': `console.log(Object.keys(await import('scroll-shooter')));`,
    });
    // Of all that a shell reads between double quotes, a file URL leaves only the dollar sign as it is.
    const url = pathToFileURL(process.cwd()).href.replaceAll('$', '%24');
    run(`npm install --allow-git=root --prefer-offline --no-audit --no-fund "git+${url}"`, folder);
    expect(run('node main.js', folder)).toContain('ScrollShooter');
    expect(existsSync(`${folder}/node_modules/scroll-shooter/dist/cdn/all.js`)).toBe(true);
  },
);

test('the packed script, from file:// and with real keys, starts, moves, scores, crashes and restarts', async () => {
  const page = await openFromDisk(
    '<scroll-shooter seed="1" enemies="30"></scroll-shooter>',
    {},
    'scroll-shooter',
  );
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const game = page.locator('scroll-shooter');
  await expectPainted(page.locator('canvas'));
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await playByKeys(
    page,
    game,
    () => ({ left: true, action: true }),
    ({ score, bodies }) => score > 0 && bodies[0].x < 300,
  );
  expect((await playerOf(game)).x).toBeLessThan(300);
  await phaseIs(game, 'over');
  expect(await page.getByRole('alertdialog').innerText()).toMatch(/Score\s+[1-9]\d*0/);
  await page.keyboard.press('Enter');
  await phaseIs(game, 'playing');
  expect([
    await game.evaluate(({ score }) => score),
    requests,
    await page.evaluate(() => localStorage.length),
  ]).toEqual([0, [], 0]);
});

test.each(TAGS)(
  'a run of <%s> with real keys, a pause and a change of speed verifies in Node',
  async (tag) => {
    const page = await openFromDisk(`<${tag} seed="5" lives="99" duration="600"></${tag}>`, {}, tag);
    const game = page.locator(tag);
    await page.getByRole('button', { name: 'Start' }).click();
    await playByKeys(page, game, createPilot(tag), ({ tick }) => tick > 100);
    await page.keyboard.press('p');
    await game.evaluate((element) => (element.speed = 1.5));
    await page.keyboard.press('p');
    await playByKeys(page, game, createPilot(tag), ({ tick, score }) => tick > 300 && score > 0);
    const { replay, score, options } = await game.evaluate(
      (element) => (element.stop(), { ...element.snapshot(), replay: element.replay() }),
    );

    expect(score).toBeGreaterThan(0);
    expect(verifyReplay(replay)).toMatchObject({ valid: true, score, outcome: 'stopped' });
    for (const speed of [1, 1.5])
      expect(verifyReplay(replay, { options: { ...options, speed } })).toMatchObject({
        reason: 'options',
        message: expect.stringContaining('speed was'),
      });
  },
);
