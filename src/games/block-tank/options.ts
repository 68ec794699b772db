import { commonOptions } from '../../sim/common-options.js';
import { IMAGE, lives, rule } from '../../sim/options.js';

export const options = {
  ...commonOptions,
  /** With lives to spare, a hit gives two seconds of safety. */
  lives: lives(1),
  /** The level that a run begins at. */
  startLevel: rule('count', 1, 1, 20, 'next-run'),
  /** The tank, facing up, 54×54. It is turned for the other directions. */
  playerImage: IMAGE,
  /** A turret, facing up, 54×54. */
  enemyImage: IMAGE,
  /** A hunter, facing up, 54×54. */
  hunterImage: IMAGE,
  /** The player's shot, 18×18. */
  missileImage: IMAGE,
  /** An enemy's shot, 18×18. */
  bulletImage: IMAGE,
  /** One block of wall, 18×18. */
  wallTile: IMAGE,
  /** The display behind everything, 702×540. */
  backgroundImage: IMAGE,
};
