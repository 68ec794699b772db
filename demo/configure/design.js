import { settingsOf } from './settings.js';

/** A choice that this game does not offer, such as another's mode, waits for a game that does. */
function applies({ choices }, value) {
  return Boolean(value?.trim()) && (!choices || choices.some((choice) => choice.value === value));
}

/** The part of all that was entered which is valid for the chosen game. The preview, the HTML and the page show this. */
export function designOf({ games, languages }, values, pictures) {
  const game = games.find(({ tag }) => tag === values.game) ?? games[0];
  const mode = game.modes.find(({ name }) => name === values.mode) ?? game.modes[0];
  const settings = settingsOf(game, mode, languages);
  const given = settings.filter((setting) => applies(setting, values[setting.name]));
  const problems = new Map(
    given.map(({ name, check }) => [name, check?.(values[name])]).filter(([, problem]) => problem),
  );
  const valid = given.filter(({ name }) => !problems.has(name));
  const valueOf = (wanted) => (valid.some(({ name }) => name === wanted) ? values[wanted] : undefined);

  const attributes = Object.fromEntries(
    valid
      .filter(({ target }) => target === 'attribute')
      .map(({ name, control }) => [name, control === 'checkbox' ? '' : values[name]]),
  );
  const styles = valid
    .filter(({ target }) => target === 'style')
    .map(({ name }) => `${name}: ${values[name]}`);
  if (styles.length > 0) attributes.style = styles.join('; ');

  return {
    game,
    mode,
    settings,
    problems,
    attributes,
    pictures: pictures.filter((picture) => mode.pictures.some(({ name }) => name === picture.name)),
    board: valueOf('board') ? { src: valueOf('board-src')?.trim() } : null,
    languagePack: languages.packs.find((code) => code === attributes.lang),
  };
}
