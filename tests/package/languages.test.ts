import { cpSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../scripts/lib/entries.js';
import { BUILT_IN_LOCALES } from '../../src/locales/built-in.js';
import { catalogue } from '../../src/games/rules.js';
import { open, openFromDisk, phaseIs, serveForTest } from './support/browser.js';
import { installed, TAGS, writeFolder } from './support/project.js';
import { textFaults } from './support/text-faults.js';
import { phone } from './support/touch.js';

const urlOf = (language) => pathToFileURL(`${installed}/dist/cdn/locales/${language}.js`).href;
const scriptsOf = (languages) => languages.map((code) => `<script src="${urlOf(code)}"></script>`).join('');
const expectText = (locator, text) => expect.poll(() => locator.textContent()).toContain(text);
const action = (page, name) => page.locator(`.dialog [data-game-action=${name}]`);

test('a regional tag finds its language, however it is written', async () => {
  const page = await openFromDisk(`${scriptsOf(['pt', 'zh', 'nl'])}<gem-rush></gem-rush>`);
  for (const [tag, help] of [
    ['pt-BR', 'Como jogar'],
    ['zh-Hans', '玩法'],
    [' PT_br ', 'Como jogar'],
    ['zh-Hans-CN', '玩法'],
    ['nl-BE', 'Uitleg'],
    ['fi', 'How to play'],
  ]) {
    await page.evaluate((lang) => (document.documentElement.lang = lang), tag);
    await expectText(action(page, 'help'), help);
  }
});

test('a file that loads late applies at once, to a run that goes on, under the page’s own labels', async () => {
  const page = await openFromDisk('<gem-rush lang="pl" mode="arcade" label-resume="Dalej!"></gem-rush>');
  const game = page.locator('gem-rush');
  await action(page, 'start').click();
  await phaseIs(game, 'playing');
  await page.keyboard.press('KeyP');
  await expectText(action(page, 'help'), 'How to play');

  await page.addScriptTag({ url: urlOf('pl') });
  await expectText(action(page, 'help'), 'Jak grać');
  await expectText(action(page, 'resume'), 'Dalej!');
  await expectText(page.locator('.hud'), 'Wynik');
  expect(await page.locator('.hud').evaluate((hud) => hud.closest('[lang]').lang)).toBe('pl');
  await phaseIs(game, 'paused');
});

describe('in a page that declares no encoding', () => {
  const GAME = '<star-raid lang="ru-RU" mode="arcade"></star-raid>';

  async function expectRussian(folder) {
    const page = await open(await serveForTest(folder));
    expect(await page.evaluate(() => document.characterSet)).not.toBe('UTF-8');
    await expectText(action(page, 'help'), 'Как играть');
    await expectText(page.locator('.goal'), 'Сбей вожака в короне');
  }

  test.each([
    ['before the game’s', ['locales/ru', 'star-raid']],
    ['after the game’s', ['star-raid', 'locales/ru']],
    ['when the loader fetches it', ['auto']],
  ])('the classic script works %s', async (_, scripts) => {
    const tags = scripts.map((name) => `<script src="cdn/${name}.js"></script>`).join('');
    const folder = writeFolder('language-scripts', { 'index.html': `<!doctype html>${tags}${GAME}` });
    cpSync(`${installed}/dist/cdn`, `${folder}/cdn`, { recursive: true });
    await expectRussian(folder);
  });

  test.each([
    ['before', ['locales/ru', 'star-raid']],
    ['after', ['star-raid', 'locales/ru']],
  ])('the module works %s the game’s, through a bundler', async (_, entries) => {
    const root = writeFolder('language-modules', {
      'index.html': `<!doctype html><script type="module" src="./main.js"></script>${GAME}`,
      'main.js': entries.map((entry) => `import 'scroll-shooter/${entry}';`).join('\n'),
    });
    await build({ root, configFile: false, logLevel: 'silent' });
    await expectRussian(`${root}/dist`);
  });
});

describe('at 320 px', () => {
  const EVERY_LANGUAGE = [...Object.keys(BUILT_IN_LOCALES), ...LANGUAGES];
  const MODES = TAGS.flatMap((tag) =>
    ['classic', ...Object.keys(catalogue[tag].modes)].map((mode) => [tag, mode]),
  );

  /** The faults of the screen that is showing, in each language in turn. */
  async function faultsOf(game, screen) {
    await game.locator(`.overlay.${screen}`).waitFor();
    const findFaults = await game.page().evaluateHandle(`(${textFaults})`);
    return game.evaluate(
      async (element, [languages, find, name]) => {
        const found = [];
        for (const language of languages) {
          element.lang = language;
          // The element hears of the attribute in a microtask.
          await Promise.resolve();
          await element.updateComplete;
          if (!element.shadowRoot.querySelector(`[lang=${language}]`)) found.push(`${language} is not shown`);
          found.push(...find(element).map((fault) => `${language} ${name}: ${fault}`));
        }
        return found;
      },
      [EVERY_LANGUAGE, findFaults, screen],
    );
  }

  test.each(MODES)('no text of <%s mode="%s"> is cut or broken in any language', async (tag, mode) => {
    const page = await openFromDisk(
      `${scriptsOf(LANGUAGES)}<${tag} mode="${mode}" seed="1" share muted></${tag}>`,
      phone(320, 640),
    );
    const game = page.locator(tag);
    await action(page, 'help').tap();
    const faults = await faultsOf(game, 'help');
    await action(page, 'back').tap();
    faults.push(...(await faultsOf(game, 'start')));

    await action(page, 'start').tap();
    await expect.poll(() => game.evaluate((element) => element.snapshot().tick)).toBeGreaterThan(0);
    await page.keyboard.press('KeyP');
    faults.push(...(await faultsOf(game, 'paused')));
    // After a key, the help names keys and not gestures.
    await action(page, 'help').press('Enter');
    faults.push(...(await faultsOf(game, 'help')));
    await action(page, 'back').press('Enter');

    await game.evaluate((element) => element.stop());
    faults.push(...(await faultsOf(game, 'over')));
    expect([...new Set(faults)]).toEqual([]);
  });
});
