import { CORAL, GOLD, ICE, IVORY } from '../../art/palette.js';

/** Only rewards are green or blue, and armour is steel. The drawings append an opacity, so write them as `#rrggbb`. */
export const MINT = '#7df5b8';
export const STEEL = '#9db0c8';
export const ROSE = '#ff6fb5';
export const EMBER = '#ffa057';

export const ENEMY = { leader: ROSE, crown: GOLD, mine: CORAL, lancer: EMBER, comet: EMBER, hot: IVORY };
export const CARRIER = { hull: STEEL, deck: '#141d30', lights: GOLD, pod: EMBER, core: ROSE };
export const PICKUP = { gun: ICE, shield: MINT, magnet: '#a9c1ff', nova: IVORY };
/** Laid over the night in the waves after the first, with their opacity. */
export const WASHES = ['#6a1f8f2e', '#0b7a6a2b', '#a3281e2e'];
