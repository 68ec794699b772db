import { follow, halves, press, seek, stick } from './makers.js';

/** By their word in a game's `controls`. A built-in game's own script lists only those that its modes use. */
export const gestures = { follow, seek, stick, halves, press };
