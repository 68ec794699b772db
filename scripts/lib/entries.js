import { readdirSync, readFileSync } from 'node:fs';

/** The built-in games. Each is a folder of `src/games`, named after its tag. */
export const TAGS = JSON.parse(readFileSync(new URL('../../src/games/tags.json', import.meta.url), 'utf8'));

/** The languages that are files of their own, beside the five that every script holds. */
export const LANGUAGES = readdirSync(new URL('../../src/locales/packs', import.meta.url)).map((file) =>
  file.replace('.ts', ''),
);

/** Each entry's path in the package's `exports`, by its file's name in `src` and `dist`. */
export const ENTRIES = {
  ...Object.fromEntries(TAGS.map((tag) => [tag, tag === 'scroll-shooter' ? '.' : `./${tag}`])),
  all: './all',
  elements: './elements',
  headless: './headless',
  engine: './engine',
  'engine-rules': './engine/rules',
  leaderboard: './leaderboard',
  server: './server',
  react: './react',
  vue: './vue',
  svelte: './svelte',
  ...Object.fromEntries(LANGUAGES.map((language) => [`locales/packs/${language}`, `./locales/${language}`])),
};

export const className = (tag) => tag.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

export const built = (path) => import(new URL(`../../dist/${path}.js`, import.meta.url).href);

/** A built game's completed definition. */
export const builtGame = async (tag) => (await built(`games/${tag}/element`))[className(tag)].game;
