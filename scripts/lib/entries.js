import { readFileSync } from 'node:fs';

/** The built-in games. Each is a folder of `src/games`, named after its tag. */
export const TAGS = JSON.parse(readFileSync(new URL('../../src/games/tags.json', import.meta.url), 'utf8'));

/** Each entry's path in the package's `exports`, by its file's name in `src` and `dist`. */
export const ENTRIES = {
  ...Object.fromEntries(TAGS.map((tag) => [tag, tag === 'scroll-shooter' ? '.' : `./${tag}`])),
  all: './all',
  elements: './elements',
  headless: './headless',
  engine: './engine',
  'engine-rules': './engine/rules',
  react: './react',
  vue: './vue',
};

export const className = (tag) => tag.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
