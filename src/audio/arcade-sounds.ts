import type { Sound } from './synth.js';

/** For the cues of `arcadeReactions`, for `warning` before an attack, and for `alarm` before a boss. */
export const arcadeSounds = {
  dent: { step: 0.06, voices: [{ wave: 'square', gain: 0.18, decay: 30, notes: 'E4', slide: -60 }] },
  pickup: { step: 0.05, voices: [{ wave: 'triangle', gain: 0.115, decay: 6, notes: 'C5 G5 C6 E6 G6 -' }] },
  chain: { step: 0.06, voices: [{ wave: 'keys', gain: 0.105, decay: 7, notes: 'D6 F#6 A6 -' }] },
  warning: { step: 0.07, voices: [{ wave: 'square', gain: 0.128, decay: 8, notes: 'F5 . F5' }] },
  alarm: { step: 0.4, voices: [{ wave: 'saw', gain: 0.19, decay: 1, notes: 'A3 A3 A3', slide: 14 }] },
  bossFall: {
    step: 0.175,
    voices: [
      { wave: 'noise', gain: 0.2, decay: 5, notes: 'C5 - G4 - C5 - E4 - - -', slide: -30 },
      { wave: 'sine', gain: 0.18, decay: 4, notes: 'A2 - G2 - F2 - D2 - - -', slide: -16 },
      { wave: 'keys', gain: 0.085, decay: 3, notes: '. . . . . . G5 C6 E6+G6 -' },
    ],
  },
} satisfies Record<string, Sound>;
