/** The pictures that a page may replace, for the docs. It runs in Node and in a page, so it imports nothing. */

/** Each mode's sprites by name, but for those that classic has already. `file` is the picture's place in the docs. */
export function picturesOf({ rules, modes }, pictureName) {
  const defaults = Object.fromEntries(
    Object.entries(rules.options).map(([name, option]) => [name, option.default]),
  );
  const classic = modes.classic.pictures(defaults);
  return Object.entries(modes).flatMap(([mode, { pictures }]) => {
    const sprites = pictures(defaults).filter((sprite) => mode === 'classic' || !classic.includes(sprite));
    const byName = new Map(sprites.toReversed().map((sprite) => [pictureName(sprite), sprite]));
    return [...byName]
      .toReversed()
      .map(([name, sprite]) => ({ mode, name, sprite, file: `pictures/${rules.tag}/${mode}-${name}.png` }));
  });
}
