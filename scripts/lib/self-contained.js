/** The files of `dist/cdn` that hold all that they import. */
import { bundle, LIT_NOTICE, WITHOUT_AUTHOR_CHECKS } from './bundle.js';
import { builtGame } from './entries.js';

/** A second copy of Lit would throw under a Trusted Types allow-list, so a second load runs nothing. */
function registering(tags) {
  const isLoaded = tags.map((tag) => `customElements.get("${tag}")`).join(' && ');
  return {
    format: 'iife',
    postBanner: LIT_NOTICE,
    intro: `if (!globalThis.customElements || ${isLoaded}) return;`,
  };
}

/** The engine picks a gesture by its word, so a bundler would keep them all. */
async function gesturesOf(tags) {
  const modes = (await Promise.all(tags.map(builtGame))).flatMap((game) => Object.values(game.modes));
  const words = [...new Set(modes.map(({ controls }) => controls.gesture))];
  return `import { ${words} } from './makers.js'; export const gestures = { ${words} };`;
}

/** A classic script that registers `tags`. It fetches what does not fit in it, its add-ons, when a page uses that. */
export async function buildGameScript(name, tags) {
  const sources = tags.map((tag) => [
    `src/games/${tag}/modes.ts`,
    `import { modesOf } from '../../cdn/fetch-modes.js'; export const modes = modesOf('${tag}');`,
  ]);
  sources.push(['src/input/gestures/index.ts', await gesturesOf(tags)]);
  if (tags.length === 1)
    sources.push(['src/element/extras/index.ts', "export * from '../../cdn/fetch-extras.js';"]);
  return bundle(name, {
    output: registering(tags),
    sources: Object.fromEntries(sources),
    treeshake: WITHOUT_AUTHOR_CHECKS,
  });
}

function buildAddOn(name, module, exported) {
  const input = `src/cdn/${name.replace('/', '-')}.ts`;
  const source = `import { ${exported} } from '../${module}.js';
    import { shelf } from './shelf.js';
    shelf()['${name}'] = ${exported};`;
  return bundle(name, {
    input,
    output: { format: 'iife' },
    sources: { [input]: source },
    // What it does not use of the engine, Lit included, must not come along for its side effects.
    treeshake: { ...WITHOUT_AUTHOR_CHECKS, moduleSideEffects: false },
  });
}

export const buildModesScript = (tag) => buildAddOn(`modes/${tag}`, `games/${tag}/modes`, 'modes');
export const buildExtrasScript = () => buildAddOn('extras', 'element/extras/index', 'addExtras');

export const buildBoardScript = () =>
  bundle('game-leaderboard', { input: 'src/leaderboard.ts', output: registering(['game-leaderboard']) });

export const buildLocaleScript = (language) =>
  bundle(`locales/${language}`, { input: `src/locales/packs/${language}.ts`, output: { format: 'iife' } });

/** A classic script that sets the global `ScrollShooterHeadless`, in a page or a worker. */
export const buildHeadlessScript = () =>
  bundle('headless', { output: { format: 'iife', name: 'ScrollShooterHeadless' } });

/** The engine as one module, for a page that has an import map and no bundler. */
export const buildEngineModule = () => bundle('engine', { output: { format: 'es', postBanner: LIT_NOTICE } });
