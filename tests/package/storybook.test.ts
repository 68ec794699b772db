import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectPainted, open, serve } from './support/browser.js';
import { project, run, TAGS } from './support/project.js';

const FOLDER = `${project}/storybook`;
let storybook;
let entries;

beforeAll(async () => {
  run(`npx storybook build --config-dir stories/config --output-dir "${FOLDER}" --quiet`);
  storybook = await serve(FOLDER, '/base/storybook/');
  entries = Object.values(JSON.parse(readFileSync(`${FOLDER}/index.json`, 'utf8')).entries);
});
afterAll(() => storybook.close());

test.each(TAGS)(
  'every story of <%s> paints without a console error, and its docs page lists the API',
  { timeout: 300_000 },
  async (tag) => {
    const stories = entries.filter(({ id, type }) => type === 'story' && id.startsWith(tag));
    expect(stories.length).toBeGreaterThan(10);
    const page = await open('about:blank');
    for (const { id } of stories) {
      await page.goto(`${storybook.url}iframe.html?id=${id}`);
      await expectPainted(page.locator(`${tag} canvas`).last());
      if (id.endsWith('help-screen')) await page.getByRole('dialog', { name: 'How to play' }).waitFor();
      expect(page.faults, id).toEqual([]);
    }
    await page.goto(`${storybook.url}iframe.html?viewMode=docs&id=${tag}--docs`);
    for (const name of ['storage-key', 'gameover', '--game-accent'])
      await page.getByText(name, { exact: true }).first().waitFor();
  },
);

test('a control changes the game, and its events show as actions', async () => {
  const page = await open(`${storybook.url}?path=/story/scroll-shooter--default`, {
    viewport: { width: 1400, height: 1200 },
  });
  const frame = page.frameLocator('#storybook-preview-iframe');
  await page.getByRole('radio', { name: 'ocean' }).click();
  await frame.locator('scroll-shooter[theme=ocean]').getByRole('button', { name: 'Start' }).click();
  await page.getByRole('tab', { name: /Actions/ }).click();
  await page.getByText('phasechange').filter({ visible: true }).first().waitFor();
  // Storybook's own interface warns of its own deprecations.
  page.faults = page.faults.filter((fault) => !/deprecated|Storybook 11/.test(fault));
});

test('every story of <game-leaderboard> shows its table without a console error', async () => {
  const stories = entries.filter(({ id, type }) => type === 'story' && id.startsWith('leaderboard'));
  expect(stories.length).toBeGreaterThan(0);
  const page = await open('about:blank');
  for (const { id } of stories) {
    await page.goto(`${storybook.url}iframe.html?id=${id}`);
    await page.locator('game-leaderboard').getByRole('table').waitFor();
    expect(page.faults, id).toEqual([]);
  }
});
