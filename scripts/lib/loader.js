/** `dist/cdn/auto.js`, and the parts in `dist/cdn/auto` that it fetches. It reads the built modules. */
import { bundle, LIT_NOTICE, WITHOUT_AUTHOR_CHECKS } from './bundle.js';
import { built, builtGame, LANGUAGES, TAGS } from './entries.js';
import { placeholderStyles } from './placeholder-styles.js';

/** A part is a function of the engine. Browsers remember a failed import, so one that imported it could not be retried. */
function buildPart(name, { input, exported, sources }) {
  return bundle(`auto/${name}`, {
    input,
    sources,
    external: /\/engine(-rules)?\.js$/,
    output: {
      format: 'iife',
      name: exported && 'part',
      globals: () => 'engine',
      postBanner: 'export default function(engine,fetchModes){',
      postFooter: exported ? `;return part.${exported}}` : '}',
    },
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

async function buildLoaderScript() {
  const games = await Promise.all(TAGS.map(builtGame));
  // A region's own file comes before its language's.
  const languages = LANGUAGES.toSorted((one, other) => other.length - one.length);
  return bundle('auto', {
    input: 'src/cdn/auto.ts',
    define: {
      ANY_TAG: JSON.stringify(`${TAGS},game-leaderboard`),
      LANGUAGE_FILE: `/(?<=^ *)(${languages.join('|')})(?![a-z])/`,
      PLACEHOLDER_STYLES: JSON.stringify(placeholderStyles(games)),
    },
    output: { format: 'iife', strict: false },
  });
}

export async function buildLoader() {
  await buildLoaderScript();
  await buildSharedEngine();
  for (const tag of TAGS) {
    const modes = `src/games/${tag}/modes.ts`;
    await buildPart(tag, {
      input: `src/${tag}.ts`,
      sources: { [modes]: 'export const modes = fetchModes;' },
    });
    await buildPart(`${tag}.modes`, { input: modes, exported: 'modes' });
  }
}
