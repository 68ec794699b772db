import { fanfare, type Sound } from '../../engine.js';

const MELODY = `
  D5 . F#5 A5 . F#5 G5 A5 | B5 . A5 . F#5 . D5 . | C5 . E5 G5 . E5 F#5 G5 | A5 . G5 . E5 . C5 . |
  D5 . F#5 A5 . F#5 G5 A5 | D6 . C6 . B5 . A5 . | G5 B5 . G5 E5 G5 . C5 | D5 . A4 C5 D5 - . .`;
const BASS = 'D3 . . A2 . . D3 . | D3 . . A2 . . D3 . | C3 . . G2 . . C3 . | C3 . . G2 . . A2 .';

export const sounds = {
  music: {
    step: 0.156,
    voices: [
      { wave: 'keys', gain: 0.11, decay: 9, notes: MELODY },
      { wave: 'triangle', gain: 0.16, decay: 6, notes: BASS },
      { wave: 'sine', gain: 0.11, decay: 24, notes: 'G3 . . D4 D4 . G3 D4', slide: -30 },
      { wave: 'noise', gain: 0.021, decay: 40, notes: 'C8' },
    ],
  },
  collect: { step: 0.05, voices: [{ wave: 'keys', gain: 0.11, decay: 9, notes: 'A5 D6 F#6 A6 - - -' }] },
  vanish: { step: 0.22, voices: [{ wave: 'triangle', gain: 0.091, decay: 9, notes: 'A4', slide: -50 }] },
  countdown: { step: 0.1, voices: [{ wave: 'square', gain: 0.21, decay: 14, notes: 'D6' }] },
  won: fanfare,
  timeup: {
    step: 0.14,
    voices: [
      { wave: 'keys', gain: 0.083, decay: 4, notes: 'A5 F#5 D5 . G5 E5 C5 . D5+F#5+A5 - - -' },
      { wave: 'triangle', gain: 0.1, decay: 3, notes: 'D3 - - . C3 - - . D2 - - -' },
    ],
  },
} satisfies Record<string, Sound>;
