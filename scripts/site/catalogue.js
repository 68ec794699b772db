/** What the configurator knows of the games. */
import { describeGames } from '../lib/describe.js';
import { built, builtGame, LANGUAGES } from '../lib/entries.js';

/** Each name once, after the name of its whole kind where it is that of one breed. */
function picturesOf({ pictures }) {
  const sizes = new Map();
  const kinds = pictures.map(({ name }) => name.split('-')[0]);
  pictures.forEach(({ name, width, height }, index) => {
    const kind = kinds[index];
    const hasBreeds = pictures.some((other, at) => kinds[at] === kind && other.name !== name);
    if (hasBreeds && !sizes.has(kind)) sizes.set(kind, new Set());
    sizes.set(name, (sizes.get(name) ?? new Set()).add(`${width}×${height}`));
  });
  return [...sizes].map(([name, ofName]) => ({ name, sizes: [...ofName] }));
}

async function entryOf({ tag, options, events, modes, commonLabels }) {
  const { attributeName } = await built('core/options');
  const game = await builtGame(tag);
  const labelsOf = ({ name }) =>
    Object.entries({ ...commonLabels, ...game.modes[name].labels.en }).map(([label, text]) => ({
      attribute: `label-${attributeName(label)}`,
      text,
    }));
  return {
    tag,
    options,
    events: events.map(({ name }) => name),
    modes: modes.map((mode) => ({ ...mode, pictures: picturesOf(mode), labels: labelsOf(mode) })),
  };
}

export async function catalogue() {
  const { BUILT_IN_LOCALES } = await built('locales/built-in');
  return {
    games: await Promise.all((await describeGames()).map(entryOf)),
    languages: { builtIn: Object.keys(BUILT_IN_LOCALES), packs: LANGUAGES },
  };
}
