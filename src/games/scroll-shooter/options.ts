import { commonOptions } from '../../sim/common-options.js';
import { FLAG, IMAGE, keyword, lives, rule } from '../../sim/options.js';

export const MAX_RATE = 0.6;

export const options = {
  ...commonOptions,
  /** The share of obstacle tiles before the ramp's steps are added. 0 never ramps. */
  obstacleRate: rule('rate', 0.2, 0, MAX_RATE),
  /** Added to the rate at 30, 60 and 90 s, never past 0.6. Each step that raises the rate is a level. */
  obstacleRamp: rule('rate', 0.05, 0, 0.1),
  /** How many enemies cross the field. */
  enemies: rule('count', 3, 0, 200),
  /** With lives to spare, a crash gives four seconds of safety. */
  lives: lives(1),
  /** The centred share of the player's 100 px image that collides. Above 0.8 the way through is two tiles wide. */
  hitbox: rule('share', 0.6, 0.3, 1, 'next-run'),
  /** The built-in art: stars, asteroids and aliens; water, rocks and birds; or clouds, storms and planes. */
  theme: keyword('space', 'ocean', 'sky'),
  /** Stereo beeps from the side that is clear. The player can also switch them on the title screen. */
  audioCues: FLAG,
  /** A tile that can be flown over, 100×100. */
  safeTile: IMAGE,
  /** A tile that crashes the player, 100×100, drawn over the safe tile. */
  obstacleTile: IMAGE,
  /** The player, facing up, 100×100. */
  playerImage: IMAGE,
  /** An enemy, 80×64. */
  enemyImage: IMAGE,
  /** A missile, flying up, 20×44. */
  missileImage: IMAGE,
};
