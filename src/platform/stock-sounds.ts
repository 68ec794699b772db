import { sound, voice } from './synth.js';

/** Effects that suit more than one game. */
export const explosion = sound(0.8, voice('noise', 0.5, 5, 'C5', -36), voice('sine', 0.45, 6, 'A2', -24));
export const pop = sound(0.25, voice('noise', 0.3, 16, 'C6', -60), voice('triangle', 0.3, 12, 'E4', -70));
export const fanfare = sound(
  0.13,
  voice('square', 0.16, 3, 'G4 C5 E5 G5 - E5 C6 - - -'),
  voice('triangle', 0.3, 2, 'C3 - E3 - G3 - C3+C4 - - -'),
);
export const chime = sound(0.09, voice('keys', 0.25, 6, 'E5 A5 C#6 E6 - -'));
