import { commonOptions } from '../../sim/common-options.js';
import { IMAGE, lives } from '../../sim/options.js';

export const options = {
  ...commonOptions,
  /** A crash costs one, and the drive resumes at the last checkpoint. */
  lives: lives(3),
  /** The buggy without its wheels, facing right, 96×72. */
  playerImage: IMAGE,
  /** One wheel, 26×26. */
  wheelImage: IMAGE,
  /** A saucer, 72×48. */
  enemyImage: IMAGE,
  /** The buggy's shots, flying right, 32×32. */
  missileImage: IMAGE,
  /** A saucer's bomb, 32×32. */
  bulletImage: IMAGE,
  /** A rock, 56×56, standing on its lower edge. */
  rockImage: IMAGE,
  /** A crater, 108×60, with the ground line 14 px from its top. It is narrowed for smaller craters. */
  craterImage: IMAGE,
  /** A checkpoint's sign, 64×120. Its letter is written over it. */
  signImage: IMAGE,
  /** The sky, which stands still, 800×540. */
  backgroundImage: IMAGE,
  /** The far mountains, repeated sideways, 800×170. */
  farTile: IMAGE,
  /** The near hills, repeated sideways, 800×120. */
  nearTile: IMAGE,
  /** The ground, repeated sideways, 800×110, with the ground line 10 px from its top. */
  groundTile: IMAGE,
};
