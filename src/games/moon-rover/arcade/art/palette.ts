/** Danger is red or orange. No crystal is mint, which would be taken for the rover's shots. */
export const DANGER = {
  light: '#ff9db0',
  main: '#ff5f7e',
  dark: '#a82352',
  hot: '#fff3b0',
  flame: '#ff8a3d',
};
export const METAL = { light: '#aab1dc', main: '#5b6194', dark: '#2a2f52' };
export const STONE = { main: '#8a4038', light: '#c9684a', crack: '#ffb073' };
export const MINT = '#6ff0d0';
export const WHITE = '#ffffff';
export const CRYSTAL = {
  common: { light: '#fffbe0', main: '#ffd23e', dark: '#e09a1a' },
  rare: { light: '#e3f1ff', main: '#7db8ff', dark: '#3f6fe0' },
  best: { light: WHITE, main: '#e2d2ff', dark: '#9d7bf0' },
};
export const PICKUP = { magnet: '#c9a6ff', spread: MINT, shield: '#7dd3ff', ram: '#ffd23e' };
export const HEAVENS = {
  aurora: '#3df0b0',
  violet: '#9a6bff',
  dawn: '#ff9d5c',
  alarm: '#ff2f5e',
  planet: '#e8c9a0',
  band: '#b98a6a',
};
