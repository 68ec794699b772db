import { readdirSync } from 'node:fs';

const FIRST_TAG = 'scroll-shooter';

/** Each folder of `src/games` is a game, named after its tag. */
export const TAGS = [
  FIRST_TAG,
  ...readdirSync(new URL('../../src/games', import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== FIRST_TAG)
    .map((entry) => entry.name),
];

export const ENTRIES = [...TAGS, 'all', 'elements', 'headless', 'react', 'vue'];

export const className = (tag) => tag.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
