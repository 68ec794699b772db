/** The files of `dist/cdn` that hold all that they import. */
import { bundle, LIT_NOTICE, WITHOUT_AUTHOR_CHECKS } from './bundle.js';

/** A second copy of Lit would throw under a Trusted Types allow-list, so a second load runs nothing. */
function registering(tags) {
  const isLoaded = tags.map((tag) => `customElements.get("${tag}")`).join(' && ');
  return {
    format: 'iife',
    postBanner: LIT_NOTICE,
    intro: `if (!globalThis.customElements || ${isLoaded}) return;`,
  };
}

/** A classic script that registers `tags`, and fetches a game's other modes when a page asks for one. */
export function buildGameScript(name, tags) {
  const sources = tags.map((tag) => [
    `src/games/${tag}/modes.ts`,
    `import { modesOf } from '../../cdn/fetch-modes.js'; export const modes = modesOf('${tag}');`,
  ]);
  return bundle(name, {
    output: registering(tags),
    sources: Object.fromEntries(sources),
    treeshake: WITHOUT_AUTHOR_CHECKS,
  });
}

export function buildModesScript(tag) {
  const input = `src/cdn/${tag}-modes.ts`;
  const source = `import { modes } from '../games/${tag}/modes.js';
    import { modesShelf } from './modes-shelf.js';
    modesShelf()['${tag}'] = modes;`;
  return bundle(`modes/${tag}`, {
    input,
    output: { format: 'iife' },
    sources: { [input]: source },
    // What a mode does not use of the engine, Lit included, must not come along for its side effects.
    treeshake: { ...WITHOUT_AUTHOR_CHECKS, moduleSideEffects: false },
  });
}

export const buildLocaleScript = (language) =>
  bundle(`locales/${language}`, { input: `src/locales/packs/${language}.ts`, output: { format: 'iife' } });

/** A classic script that sets the global `ScrollShooterHeadless`, in a page or a worker. */
export const buildHeadlessScript = () =>
  bundle('headless', { output: { format: 'iife', name: 'ScrollShooterHeadless' } });

/** The engine as one module, for a page that has an import map and no bundler. */
export const buildEngineModule = () => bundle('engine', { output: { format: 'es', postBanner: LIT_NOTICE } });
