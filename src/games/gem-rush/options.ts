import { commonOptions } from '../../sim/common-options.js';
import { IMAGE, rule } from '../../sim/options.js';

export const options = {
  ...commonOptions,
  /** Seconds that a run lasts. */
  duration: rule('seconds', 20, 5, 600),
  /** Seconds before an uncollected gem moves by itself. */
  gemLifetime: rule('seconds', 3, 0.5, 60),
  /** The character, 72×72: a still, or a strip of 20 square frames. */
  playerImage: IMAGE,
  /** The gem, 56×56: a still, or a strip of square frames, one for each of its 6 colours. */
  gemImage: IMAGE,
  /** A fire, 72×72: a still, or a strip of square frames that play in a loop. */
  fireImage: IMAGE,
  /** The arena, 720×540. */
  backgroundImage: IMAGE,
};
