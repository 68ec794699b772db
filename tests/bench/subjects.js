/** What is measured. A subject loads itself into a prepared page. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { createGame, createPilot } from '../../dist/headless.js';

async function bundle(name) {
  const input = fileURLToPath(new URL(`scenes/${name}.js`, import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    // Its default entry is the debug build.
    resolve: {
      alias: {
        littlejsengine: fileURLToPath(
          new URL('node_modules/littlejsengine/dist/littlejs.esm.min.js', import.meta.url),
        ),
      },
    },
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input, output: { format: 'iife', minify: true } },
    },
  });
  return output[0].code;
}

export const PEERS = ['kontra', 'littlejs', 'phaser'];
export const scenes = Object.fromEntries(
  await Promise.all(['floor', 'bare', ...PEERS].map(async (name) => [name, await bundle(name)])),
);
export const scriptOf = (name) => readFileSync(new URL(`../../dist/cdn/${name}.js`, import.meta.url), 'utf8');

/** A run by the pilot. Showing it is ordinary play, without the cost of the pilot's own thinking. */
export function pilotedReplay(tag, options = {}, ticks = 6000) {
  const game = createGame(tag, {
    seed: 1,
    ...(tag === 'gem-rush' ? { duration: 600 } : { lives: 99 }),
    ...options,
  });
  const pilot = createPilot(tag);
  while (!game.over && game.tick < ticks) game.step(pilot(game.snapshot()));
  return game.replay();
}

export const peer = (name, settings = {}) => ({
  settings,
  load: (page) => page.addScriptTag({ content: scenes[name] }),
});

export function ours(tag, { options, ticks, hasSound = false, then } = {}) {
  const replay = pilotedReplay(tag, options, ticks);
  return {
    async load(page) {
      await page.addScriptTag({ content: scriptOf(tag) });
      await page.evaluate(
        (name) => void document.body.append((window.game = document.createElement(name))),
        tag,
      );
      if (hasSound) await page.locator('.hud').click();
      await page.evaluate(
        ([text, muted]) => Object.assign(window.game, { muted }).playReplay(text),
        [replay, !hasSound],
      );
      if (then) await page.evaluate((method) => window.game[method](), then);
    },
  };
}

export const offScreen = (subject) => ({
  ...subject,
  async load(page) {
    await subject.load(page);
    await page.evaluate(() => {
      document.body.style.height = '5000px';
      scrollTo(0, 3000);
    });
  },
});

/** Twelve games, 300 px wide and all in view, of which the first `playing` play. */
export function twelve(tags, playing) {
  const replays = tags.map((tag) => pilotedReplay(tag));
  const mount = ([names, texts, count]) => {
    document.body.style.cssText = 'display: grid; grid-template-columns: repeat(4, 300px)';
    for (let i = 0; i < 12; i++) {
      const game = document.body.appendChild(
        Object.assign(document.createElement(names[i % names.length]), { muted: true }),
      );
      if (i < count) game.playReplay(texts[i % names.length]);
    }
  };
  return {
    async load(page) {
      await page.addScriptTag({ content: scriptOf('all') });
      await page.evaluate(mount, [tags, replays, playing]);
    },
  };
}
