import { describe, expect, test } from 'vitest';
import { LANGUAGES, TAGS } from '../../scripts/lib/entries.js';
import { BOARD_LOCALES } from '../../src/leaderboard/labels.js';
import { BUILT_IN_LOCALES } from '../../src/locales/built-in.js';
import { findLocale } from '../../src/locales/registry.js';
import { SHARING_LABELS } from '../../src/locales/sharing.js';
import { catalogue } from '../../src/games/rules.js';

/** A game's title is its name, in every language. */
function untitled(labels) {
  return Object.fromEntries(Object.entries(labels).filter(([name]) => name !== 'title'));
}

/** A built-in language in the form of a pack. */
async function builtInPack(language) {
  const pack = {
    shared: { ...BUILT_IN_LOCALES[language], ...SHARING_LABELS[language] },
    'game-leaderboard': BOARD_LOCALES[language],
  };
  for (const tag of TAGS) {
    const { labels } = await import(`../../src/games/${tag}/labels.ts`);
    pack[tag] = untitled(labels[language]);
    for (const mode of Object.keys(catalogue[tag].modes)) {
      const { labels: ofMode } = await import(`../../src/games/${tag}/${mode}/labels.ts`);
      pack[`${tag}.${mode}`] = untitled(ofMode[language]);
    }
  }
  return pack;
}

async function packOf(language) {
  if (language in BUILT_IN_LOCALES) return builtInPack(language);
  await import(`../../src/locales/packs/${language}.ts`);
  return findLocale(language);
}

const entriesOf = (pack) =>
  Object.entries(pack).flatMap(([part, labels]) =>
    Object.entries(labels).map(([name, text]) => [`${part}: ${name}`, text]),
  );

/** What each label of a pack holds that matches `pattern`. */
const matchesIn = (pack, pattern) =>
  Object.fromEntries(entriesOf(pack).map(([name, text]) => [name, (text.match(pattern) ?? []).sort()]));

const english = await builtInPack('en');
const englishTexts = new Map(entriesOf(english));

test('ten languages are files of their own', () => {
  expect(LANGUAGES).toEqual(['id', 'it', 'ko', 'nl', 'pl', 'pt', 'ru', 'sv', 'tr', 'zh']);
});

describe.each([...Object.keys(BUILT_IN_LOCALES).filter((code) => code !== 'en'), ...LANGUAGES])(
  '%s',
  (language) => {
    test('has exactly the English names, with the same placeholders', async () => {
      expect(matchesIn(await packOf(language), /{\w*}/g)).toEqual(matchesIn(english, /{\w*}/g));
    });

    test('keeps the points and seconds that the English gives', async () => {
      const numbers = matchesIn(await packOf(language), /\d+/g);
      for (const [name, wanted] of Object.entries(matchesIn(english, /\d+/g)))
        expect(numbers[name], name).toEqual(expect.arrayContaining(wanted));
    });

    test('has no empty label, stray space or sentence left in English', async () => {
      const faulty = entriesOf(await packOf(language)).filter(
        ([name, text]) =>
          /^$|^\s|\s$| {2}/.test(text) || (text === englishTexts.get(name) && /\w[.?]$/.test(text)),
      );
      expect(faulty).toEqual([]);
    });
  },
);
