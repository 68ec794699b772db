export const INK = '#3a1c14';

export const FOX = {
  fur: '#f47b2a',
  /** The muzzle, the inside of the ears and the tip of the tail. */
  paleFur: '#fff3dc',
  eyeGlint: '#fff',
  coat: '#178a8c',
  scarf: '#ffd24a',
  pack: '#a8642e',
  shadow: `${INK}40`,
};

export const GEM = {
  ruby: { light: '#ff7b8a', dark: '#d0143c' },
  emerald: { light: '#7df5a8', dark: '#0c9a52' },
  sapphire: { light: '#8fd4ff', dark: '#1a5fe0' },
  topaz: { light: '#fff7a0', dark: '#f5a800' },
  amethyst: { light: '#e2a6ff', dark: '#8326d6' },
  pearl: { light: '#ffffff', dark: '#5fd0d8' },
  halo: '#fff8e6',
  litFacet: '#ffffff44',
  shadedFacet: '#00000030',
  glint: '#fff',
  timerWarning: '#c21224',
  ripple: '#fff',
};

export const FLOOR = {
  mortar: '#c98c52',
  flagstones: ['#e6b273', '#e2ab6b', '#eaba7e', '#dfa667'],
  crack: '#c98c52',
  grass: '#9aa04a',
  dust: '#fff3dc',
};

export const MOSAIC = {
  ground: '#dd9d5c',
  rim: '#c07c45',
  inlay: '#7fae98',
  sun: '#f1c988',
  darkRay: '#d2844c',
};

export const WALL = {
  mortar: '#57262a',
  bricks: ['#8f4234', '#9c4b38', '#843b33'],
  /** On the flagstones too. */
  litEdge: '#ffffff22',
  shadow: [`${INK}66`, `${INK}00`],
  parapet: '#7a3630',
  parapetEdge: '#b3603f',
  doorway: '#2a1420',
  doorFrame: '#e6b273',
  banner: '#178a8c',
  emblem: '#ffd24a',
};

export const FERN = { lightLeaf: '#69b552', darkLeaf: '#3f9150', outline: '#1f4a2c' };

export const BRAZIER = {
  /** From the outside in. */
  flames: ['#e8402a', '#ff9a26', '#fff0a0'],
  light: '#ffb347',
  bowl: '#e8b83e',
  foot: '#c9962e',
};
