import { chime, explosion, fanfare, pop, type Sound } from '../../engine.js';

const MELODY = `
  E5 - - B5 - - A5 G#5 | F#5 - - - . . C#5 D#5 | E5 - - B5 - - C#6 D#6 | A#5 - - - - - . . |
  A5 - - E5 - - C#5 E5 | G#5 - - E5 - - B4 . | A4 C#5 E5 G#5 F#5 - D#5 B4 | E5 - - - . . . .`;

const BASS = `
  E2 . E3 E2 . B2 D#3 E3 | F#2 . F#3 F#2 . C#3 E3 F#3 | E2 . E3 E2 . B2 D#3 E3 | F#2 . F#3 F#2 . C#3 E3 F#3 |
  A2 . A3 A2 . E3 G#3 A3 | C#2 . C#3 C#2 . G#2 B2 C#3 | F#2 . F#3 F#2 B2 . B3 B2 | E2 . E3 E2 . B1 C#2 D#2`;

export const sounds = {
  music: {
    step: 0.19,
    voices: [
      { wave: 'triangle', gain: 0.1, decay: 2, notes: MELODY },
      { wave: 'saw', gain: 0.12, decay: 8, notes: BASS },
      { wave: 'sine', gain: 0.17, decay: 20, notes: 'G2 . . G2 . . . .', slide: -80 },
      { wave: 'noise', gain: 0.042, decay: 24, notes: 'C8 . G5 . C8 C8 G5 .' },
    ],
  },
  shot: { step: 0.1, voices: [{ wave: 'saw', gain: 0.11, decay: 22, notes: 'E5+B5', slide: -100 }] },
  jump: { step: 0.3, voices: [{ wave: 'triangle', gain: 0.11, decay: 7, notes: 'B3', slide: 55 }] },
  clear: { step: 0.05, voices: [{ wave: 'keys', gain: 0.068, decay: 14, notes: 'B5 E6 -' }] },
  bomb: { step: 0.5, voices: [{ wave: 'sine', gain: 0.065, decay: 3, notes: 'B6', slide: -22 }] },
  impact: { step: 0.3, voices: [{ wave: 'noise', gain: 0.16, decay: 12, notes: 'E4', slide: -40 }] },
  hit: pop,
  crash: explosion,
  level: chime,
  won: fanfare,
  lost: {
    step: 0.22,
    voices: [
      { wave: 'triangle', gain: 0.15, decay: 2, notes: '. . B5 G5 E5 C5 B4 - -' },
      { wave: 'saw', gain: 0.078, decay: 2, notes: '. . C3 - A2 - E2 - -' },
    ],
  },
} satisfies Record<string, Sound>;
