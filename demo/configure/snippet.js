const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
const LONGEST_LINE = 80;

export const escape = (text) => text.replace(/[&"<>]/g, (character) => ENTITIES[character]);

/** `attributes` maps a name to its text, or to '' for a flag. */
const written = (attributes) =>
  Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (value === '' ? name : `${name}="${escape(value)}"`));

/** The game's children. `sourceOf` gives a picture's URL. */
export function childMarkup({ pictures, board }, sourceOf) {
  const children = pictures.map((picture) => {
    const attributes = {
      'data-game-image': picture.name,
      src: sourceOf(picture),
      'data-frames': picture.frames || undefined,
      'data-fit': picture.fit || undefined,
    };
    return `<img ${written(attributes).join(' ')} alt="" hidden>`;
  });
  if (board)
    children.push(
      `<game-leaderboard ${written({ slot: 'over-extra', ...board }).join(' ')}></game-leaderboard>`,
    );
  return children;
}

export function gameMarkup(design, sourceOf) {
  const { tag } = design.game;
  const opening = [tag, ...written(design.attributes)];
  const start =
    opening.join(' ').length > LONGEST_LINE ? `<${opening.join('\n  ')}\n>` : `<${opening.join(' ')}>`;
  const children = childMarkup(design, sourceOf).map((child) => `\n  ${child}`);
  return `${start}${children.join('')}${children.length > 0 ? '\n' : ''}</${tag}>`;
}

/** The files of `dist/cdn` that a page must load itself. */
export const scriptsOf = ({ game, board, languagePack }) =>
  [game.tag, board && 'game-leaderboard', languagePack && `locales/${languagePack}`].filter(Boolean);

/** The HTML to paste. */
export function snippet(design) {
  const scripts = scriptsOf(design).map((name) => `<script src="dist/cdn/${name}.js"></script>`);
  return [...scripts, gameMarkup(design, ({ fileName }) => encodeURIComponent(fileName))].join('\n');
}
