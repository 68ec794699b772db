/** `dist/cdn/auto.js`, and the parts in `dist/cdn/auto` that it fetches. It reads the built modules. */
import { normalizePath } from 'vite';
import { bundle, LIT_NOTICE, WITHOUT_AUTHOR_CHECKS } from './bundle.js';
import { built, builtGame, LANGUAGES, TAGS } from './entries.js';
import { placeholderStyles } from './placeholder-styles.js';

const ENGINE = /\/engine(-rules)?\.js$/;

const modesOf = ({ rules }) => rules.options.mode.words.filter((mode) => mode !== 'classic');
/** The name under which a game hands one of its modules to its modes. */
const keyOf = (path) => path.replace(/^.*\/src\/games\/[^/]+\/|\.ts$/g, '').replace(/\W/g, '_');

/**
 * A part is a function of what it needs: the engine, and `second`. Browsers remember a failed import, so a part that
 * imported those could not be retried. Returns the part's chunk.
 */
async function buildPart(name, { input, sources, second, isExported, lent = [] }) {
  const { output } = await bundle(`auto/${name}`, {
    input,
    sources,
    external: (path, _, isResolved) =>
      ENGINE.test(path) || (isResolved && lent.includes(normalizePath(path))),
    makeAbsoluteExternalsRelative: false,
    output: {
      format: 'iife',
      name: isExported ? 'part' : undefined,
      globals: (path) => (ENGINE.test(path) ? 'engine' : `game.${keyOf(normalizePath(path))}`),
      postBanner: `export default function(engine,${second}){`,
      postFooter: isExported ? ';return part}' : '}',
    },
  });
  return output[0];
}

/** `lent` are the paths of those of its modules that its modes use too. */
function buildGamePart(tag, lent) {
  const modes = `${lent.map((path) => `import * as ${keyOf(path)} from ${JSON.stringify(path)};`).join('\n')}
    export const modes = async (name) => (await fetchMode(name)).default(engine, { ${lent.map(keyOf)} });`;
  return buildPart(tag, {
    input: `src/${tag}.ts`,
    sources: { [`src/games/${tag}/modes.ts`]: modes },
    second: 'fetchMode',
  });
}

/** The game is built twice: to learn what it holds, and then to lend what its modes turned out to need of that. */
async function buildGameParts(game) {
  const { tag } = game.rules;
  const held = (await buildGamePart(tag, [])).moduleIds.map(normalizePath);
  const needed = [];
  for (const mode of modesOf(game)) {
    const input = `src/games/${tag}/${mode}/mode.ts`;
    const { imports } = await buildPart(`${tag}.${mode}`, {
      input,
      second: 'game',
      isExported: true,
      lent: held,
    });
    needed.push(...imports.map(normalizePath));
  }
  await buildGamePart(
    tag,
    held.filter((path) => needed.includes(path)),
  );
}

/** Each mode, with a selector for the tags that have it and ask for it. */
function modeSelectors(games) {
  return [...new Set(games.flatMap(modesOf))].map((mode) => {
    const owners = games.filter((game) => modesOf(game).includes(mode));
    const tags = owners.length === games.length ? [''] : owners.map(({ rules }) => rules.tag);
    return [mode, tags.map((tag) => `${tag}[mode*=${mode} i]`).join()];
  });
}

async function buildSharedEngine() {
  const input = 'src/cdn/shared-engine.ts';
  const names = Object.keys(await built('engine')).filter((name) => name !== 'checkReplayable');
  return bundle('auto/engine', {
    input,
    sources: { [input]: `export { ${names} } from '../engine.js';` },
    output: { format: 'es', postBanner: LIT_NOTICE },
    treeshake: WITHOUT_AUTHOR_CHECKS,
  });
}

async function buildLoaderScript(games) {
  // A region's own file comes before its language's.
  const languages = LANGUAGES.toSorted((one, other) => other.length - one.length);
  return bundle('auto', {
    input: 'src/cdn/auto.ts',
    define: {
      ANY_TAG: JSON.stringify(`${TAGS},game-leaderboard`),
      LANGUAGE_FILE: `/(?<=^ *)(${languages.join('|')})(?![a-z])/`,
      MODES: JSON.stringify(modeSelectors(games)),
      PLACEHOLDER_STYLES: JSON.stringify(placeholderStyles(games)),
    },
    output: { format: 'iife', strict: false },
  });
}

export async function buildLoader() {
  const games = await Promise.all(TAGS.map(builtGame));
  await buildLoaderScript(games);
  await buildSharedEngine();
  for (const game of games) await buildGameParts(game);
}
