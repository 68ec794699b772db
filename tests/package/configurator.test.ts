import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { open, phaseIs, serve } from './support/browser.js';
import { project, TAGS } from './support/project.js';
import { builtSite, copyBy } from './support/site.js';

let site;

beforeAll(async () => void (site = await serve(builtSite(), '/some/base/')));
afterAll(() => site.close());

const field = (page, name) => page.locator(`form [name="${name}"]`);
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const htmlOf = (page) => page.locator('#html').textContent();
const square = (name, colour) => ({
  name,
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="${colour}"/></svg>`,
  ),
});

async function configurator(options = {}) {
  const page = await open(`${site.url}configure/`, {
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  await page.locator('#preview [phase]').waitFor();
  return page;
}

async function addImages(page, name, ...files) {
  const count = await page.locator('#pictures li').count();
  await page.getByLabel('In place of').selectOption(name);
  await page.getByLabel('Add images').setInputFiles(files);
  await expect.poll(() => page.locator('#pictures li').count()).toBe(count + files.length);
}

/** Opens the downloaded page from a folder of its own, with no network. */
async function downloaded(page, folder) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download page')]);
  const path = join(project, 'downloads', folder, download.suggestedFilename());
  await download.saveAs(path);
  return open(pathToFileURL(path).href, { offline: true });
}

/** Runs in the page. */
function hasColours(canvas, colours) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const seen = new Set(new Uint32Array(data.buffer));
  return colours.every((colour) => seen.has(colour));
}

test('it takes attributes and a tile, shows events, and copies escaped HTML', async () => {
  const page = await configurator();
  await page.locator('#tag').selectOption('block-tank');
  await addImages(page, 'wall', square('my #1.svg', 'red'));
  await page.getByText('Sound, screen and page').click();
  await field(page, 'player-name').fill('"><b>&');
  await field(page, 'muted').check();
  expect(await page.locator('block-tank').evaluate(({ playerName }) => playerName)).toBe('"><b>&');
  expect(await page.locator('#events').textContent()).toContain('phasechange {"phase":"playing"');
  expect(await copyBy(page, 'Copy HTML')).toBe(
    [
      '<script src="dist/cdn/block-tank.js"></script>',
      '<block-tank muted player-name="&quot;&gt;&lt;b&gt;&amp;">',
      '  <img data-game-image="wall" src="my%20%231.svg" alt="" hidden>',
      '</block-tank>',
    ].join('\n'),
  );
});

test('it names a bad value beside its field and never copies it, while the pilot plays on', async () => {
  const page = await configurator({ viewport: { width: 1280, height: 720 } });
  await press(page, 'Watch the pilot');
  await page.getByText('Sound, screen and page').click();
  await field(page, 'board').check();
  const bad = { 'board-src': 'shop example', speed: '99', volume: 'loud', 'post-to': '*', enemies: 'many' };
  for (const [name, value] of Object.entries(bad)) {
    await field(page, name).fill(value);
    expect(await page.locator(`#${name}-problem`).innerText()).toContain(value);
  }
  expect(await copyBy(page, 'Copy HTML')).not.toMatch(/shop|speed|volume|post-to|enemies/);
  await field(page, 'enemies').fill(' ９ ');
  expect(await page.locator('#enemies-problem').innerText()).toBe('');
  expect(await page.locator('scroll-shooter').evaluate(({ enemies, phase }) => [enemies, phase])).toEqual([
    9,
    'playing',
  ]);
  const { y, height } = await page.locator('#copy').boundingBox();
  expect(y + height).toBeLessThan(720);
});

test('it keeps its settings and images over a change of game and a reload, until told to start again', async () => {
  const page = await configurator();
  const empty = await htmlOf(page);
  await field(page, 'mode').selectOption('collect');
  await field(page, 'orientation').selectOption('portrait');
  await field(page, 'label-title').fill('Morning Rush');
  await field(page, 'duration').fill('0');
  await addImages(page, 'player', square('cup.svg', 'red'));
  await addImages(page, 'obstacle', square('clock.svg', 'red'));
  await page.getByLabel('frames of cup.svg').selectOption('4');
  await expect.poll(() => htmlOf(page)).toContain('data-frames="4"');
  const html = await htmlOf(page);

  await page.locator('#tag').selectOption('gem-rush');
  expect(await htmlOf(page)).toMatch(
    /<gem-rush orientation="portrait" label-title="Morning Rush">\s+<img[^>]+cup[^>]+>\s+<\/gem/,
  );
  await page.reload();
  await page.locator('gem-rush').waitFor();
  await page.locator('#tag').selectOption('scroll-shooter');
  expect(await htmlOf(page)).toBe(html);

  await press(page, 'Remove cup.svg');
  await expect.poll(() => page.locator('#preview img').count()).toBe(1);
  await page.reload();
  await expect.poll(() => htmlOf(page)).toMatch(/clock/);
  expect(await htmlOf(page)).not.toContain('cup');

  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Start again');
  await expect.poll(() => htmlOf(page)).toBe(empty);
});

test('it refuses a file that is no image, and outlives damaged storage', async () => {
  const page = await configurator();
  await page.evaluate(() => localStorage.setItem('scroll-shooter.configure.1', '{"game":"gone","speed":[]}'));
  await page.reload();
  await page.locator('#preview scroll-shooter').waitFor();
  await page
    .getByLabel('Add images')
    .setInputFiles({ name: 'menu.png', mimeType: 'image/png', buffer: Buffer.from('Tea') });
  await page.getByText('menu.png is not an image').waitFor();
  expect(await htmlOf(page)).not.toMatch(/menu|speed/);
});

test('on a phone the preview stays in view, clear of the field in use', async () => {
  const page = await configurator({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  for (const name of ['speed', 'label-title']) {
    await field(page, name).focus();
    const game = await page.locator('scroll-shooter').boundingBox();
    const input = await field(page, name).boundingBox();
    expect([game.y >= 0, game.y + game.height < input.y, input.y + input.height <= 640], name).toEqual([
      true,
      true,
      true,
    ]);
  }
});

test('a downloaded promotion plays from disk, with two files of one name, its words and its board', async () => {
  const page = await configurator();
  await field(page, 'mode').selectOption('collect');
  await field(page, 'lang').selectOption('pt');
  await addImages(page, 'obstacle', square('café.svg', '#f00'), square('Cafe\u0301.svg', '#0f0'));
  await addImages(page, 'player', square('ロゴ.svg', '#00f'));
  await field(page, 'label-title').fill('朝 </title><b>');
  await field(page, 'board').check();
  const names = [...(await htmlOf(page)).matchAll(/<img[^>]+src="([^"]+)/g)].map(([, src]) =>
    decodeURIComponent(src),
  );
  expect(names).toEqual(['café.svg', 'Cafe\u0301-2.svg', 'ロゴ.svg']);

  const ready = await downloaded(page, 'promotion');
  const game = ready.locator('scroll-shooter');
  await ready.getByRole('heading', { name: '朝 </title><b>' }).waitFor();
  const [red, green, blue] = [0xff0000ff, 0xff00ff00, 0xffff0000];
  await expect.poll(() => ready.locator('[part=canvas]').evaluate(hasColours, [red, green, blue])).toBe(true);
  await ready.getByRole('button', { name: /Começar|Iniciar|Jogar$/ }).click();
  await phaseIs(game, 'playing');
  expect(await game.evaluate((element) => element.snapshot().options.mode)).toBe('collect');
  await game.evaluate((element) => element.stop());
  await ready.locator('game-leaderboard [part=board]').waitFor();
});

test.each(TAGS)('a downloaded %s plays arcade from disk', async (tag) => {
  const page = await configurator();
  await page.locator('#tag').selectOption(tag);
  await field(page, 'mode').selectOption('arcade');
  const ready = await downloaded(page, tag);
  await press(ready, 'Start');
  await phaseIs(ready.locator(tag), 'playing');
  expect(await ready.locator(tag).evaluate((game) => game.snapshot().options.mode)).toBe('arcade');
});
