import { commonOptions } from '../../sim/common-options.js';
import { IMAGE, lives, rule } from '../../sim/options.js';

export const options = {
  ...commonOptions,
  /** Each collision costs one and gives two seconds of safety. */
  lives: lives(5),
  /** Seconds to survive for a win. 60 makes a short game. */
  duration: rule('seconds', 300, 10, 3600),
  /** The ship, facing right, 88×48. */
  playerImage: IMAGE,
  /** An enemy of any kind, facing left, 64×64. */
  enemyImage: IMAGE,
  /** The ship's shot, flying right, 36×12. */
  missileImage: IMAGE,
  /** An enemy's shot, 24×24. */
  bulletImage: IMAGE,
  /** The sky, which stands still, 800×560. */
  backgroundImage: IMAGE,
  /** A star, 28×8. */
  starImage: IMAGE,
  /** The far ridge, repeated sideways, 800×130. */
  farTile: IMAGE,
  /** The near ridge, repeated sideways, 800×80. */
  nearTile: IMAGE,
};
