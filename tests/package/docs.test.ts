import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { CSS_PROPERTIES, PARTS, SLOTS } from '../../scripts/lib/styling-hooks.js';
import { stylesFor } from '../../src/element/styles/index.js';
import { GemRush } from '../../src/elements.js';
import { expectPainted, open, openFromDisk, phaseIs } from './support/browser.js';
import {
  DOC_PAGES,
  installed,
  project,
  run,
  SAMPLES,
  samplesIn,
  TAGS,
  writeFolder,
} from './support/project.js';

beforeAll(() => {
  cpSync(`${installed}/dist/cdn`, `${project}/dist/cdn`, { recursive: true });
  cpSync('demo/classic/images', project, { recursive: true });
});

test('every sample is in a language that a test runs', () => {
  // frameworks.test.ts builds the tsx, vue and svelte samples, and engine.test.ts the ts ones. `text` is a diagram.
  expect(new Set(SAMPLES.map(({ language }) => language))).toEqual(
    new Set(['html', 'css', 'js', 'json', 'sh', 'ts', 'tsx', 'vue', 'svelte', 'text']),
  );
  expect([samplesIn('tsx').length, samplesIn('vue').length]).toEqual([2, 1]);
});

test.each(samplesIn('html'))(
  'an HTML sample in $page plays from disk without a warning',
  async ({ code }) => {
    const page = await open(pathToFileURL(`${writeFolder('.', { 'sample.html': code })}/sample.html`).href);
    const game = page.locator(TAGS.join());
    await expectPainted(page.locator('canvas'));
    await page.getByRole('button', { name: 'Start' }).click();
    await phaseIs(game, 'playing');
    await game.evaluate((element) => element.stop());
    for (const button of await page.locator('body > button').all()) await button.click();
  },
);

test('the sample button starts, pauses and resumes, and leaves the keyboard with the game', async () => {
  const { code } = samplesIn('html').find((sample) => sample.code.includes('Play or pause'));
  const page = await open(pathToFileURL(`${writeFolder('.', { 'sample.html': code })}/sample.html`).href);
  const game = page.locator('scroll-shooter');
  for (const phase of ['playing', 'paused', 'playing']) {
    await page.getByText('Play or pause').click();
    await phaseIs(game, phase);
  }
  await page.keyboard.press('p');
  await phaseIs(game, 'paused');
});

test.each(samplesIn('js'))('a JavaScript sample in $page runs in Node', ({ code }) => {
  expect(run('node sample.js', writeFolder('.', { 'sample.js': code }))).toMatch(/^(true [1-9]\d*|won)\n$/);
});

test('the CSS that reserves space has the size of the game, and the styling sample takes effect', async () => {
  const [reserving, styling] = samplesIn('css').map(({ code }) => code);
  for (const width of [1000, 350]) {
    const page = await openFromDisk(
      `<style>${reserving}${styling}</style><scroll-shooter></scroll-shooter>`,
      { viewport: { width, height: 900 } },
      'headless',
    );
    const game = page.locator('scroll-shooter');
    const reserved = await game.boundingBox();
    await page.addScriptTag({ path: `${installed}/dist/cdn/scroll-shooter.js` });
    expect(await game.boundingBox()).toEqual(reserved);
    await game.evaluate((element) => (element.start(), element.stop()));
    expect(await page.locator('h2').evaluate((heading) => getComputedStyle(heading).color)).toBe(
      'rgb(10, 88, 202)',
    );
    expect(await page.getByText('Watch replay').isVisible()).toBe(false);
  }
});

test.each(samplesIn('json'))(
  'a JSON sample in $page parses, and the files that it names exist',
  ({ code }) => {
    const paths = JSON.parse(code)['html.customData'] ?? [];
    expect(paths.filter((path) => !existsSync(join(project, path)))).toEqual([]);
  },
);

test.each(DOC_PAGES)('the commands and links in %s exist', (page) => {
  const text = readFileSync(page, 'utf8');
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const commands = [...text.matchAll(/npm (?:run ([\w:-]+)|(start|test))/g)].map(
    (match) => match[1] ?? match[2],
  );
  const links = [...text.matchAll(/\]\((?!http)([^)#]+)/g)].map(([, path]) => join(dirname(page), path));
  expect([
    ...commands.filter((name) => !scripts[name]),
    ...links.filter((path) => !existsSync(path)),
  ]).toEqual([]);
});

test('the generated tables and entries are up to date', () => {
  expect(run('node scripts/entries.js --check')).toBe('');
  expect(run('node scripts/docs.js --check')).toBe('');
});

test('the documented slots, parts and custom properties are those in the source', () => {
  const files = readdirSync('src/element', { recursive: true }).filter((name) => name.endsWith('.ts'));
  const source = files.map((name) => readFileSync(`src/element/${name}`, 'utf8')).join();
  const found = (pattern) => new Set([...source.matchAll(pattern)].map((match) => match[1]));
  const statusParts = [...found(/\bkind: '(power|boss)',\s+(?:picture|label)/g)].map((kind) => `hud-${kind}`);
  expect(new Set([...found(/\bpart="([\w-]*\w)[" ]/g), ...statusParts])).toEqual(new Set(Object.keys(PARTS)));
  const styles = stylesFor(GemRush.game);
  expect(new Set(styles.match(/--game-\w+/g))).toEqual(new Set(Object.keys(CSS_PROPERTIES)));
  expect(new Set([...found(/<slot name="([\w-]+)/g), ...found(/^ {2}(\w+)(?:: )?\(sources\)/gm)])).toEqual(
    new Set(Object.keys(SLOTS)),
  );
});
