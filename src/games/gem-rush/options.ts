import { imageOption, modeOption, ruleOption } from '../../engine-rules.js';

export const options = {
  /** `arcade` is a night in the court, with chains of gems, traps, a thief and time to win. */
  mode: modeOption('arcade'),
  /** Seconds that a run lasts. In `arcade`, the seconds that it begins with, 40 unless set. */
  duration: ruleOption({ unit: 'seconds', default: 20, min: 5, max: 600 }),
  /** Seconds before an uncollected gem moves by itself. In `arcade`, 7 unless set. */
  gemLifetime: ruleOption({ unit: 'seconds', default: 3, min: 0.5, max: 60 }),
  /** The character, 72×72: a still, or a strip of 20 square frames. */
  playerImage: imageOption,
  /** The gem, 56×56: a still, or a strip of square frames, one for each of its 6 colours. */
  gemImage: imageOption,
  /** A fire, 72×72: a still, or a strip of square frames that play in a loop. */
  fireImage: imageOption,
  /** The arena, 720×540, or 500×790 in portrait. */
  backgroundImage: imageOption,
};

export type Options = typeof options;
