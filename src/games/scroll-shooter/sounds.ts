import { chime, explosion, fanfare, pop, type Sound } from '../../engine.js';

const MELODY = `
  E5 - B4 E5 G5 - F#5 E5 | G5 - E5 C5 E5 - - . | D5 - B4 D5 G5 - A5 B5 | A5 - F#5 D5 F#5 - - . |
  E5 - B4 E5 G5 - A5 B5 | C6 - B5 G5 E5 - - . | A5 - G5 E5 C5 - E5 G5 | F#5 - D#5 B4 D#5 - F#5 .`;

const BASS = `
  E2 E2 E3 E2 E2 E3 E2 D3 | C2 C2 C3 C2 C2 C3 C2 C3 | G2 G2 G3 G2 G2 G3 G2 G3 | D2 D2 D3 D2 D2 D3 D2 D3 |
  E2 E2 E3 E2 E2 E3 E2 D3 | C2 C2 C3 C2 C2 C3 C2 C3 | A2 A2 A3 A2 A2 A3 A2 A3 | B2 B2 B3 B2 B2 B3 B2 B3`;

export const sounds = {
  music: {
    step: 0.21,
    voices: [
      { wave: 'square', gain: 0.065, decay: 3, notes: MELODY },
      { wave: 'saw', gain: 0.15, decay: 7, notes: BASS },
      { wave: 'sine', gain: 0.22, decay: 18, notes: 'A2 . . . A2 A2 . .', slide: -90 },
      { wave: 'noise', gain: 0.051, decay: 26, notes: '. C8 C6 C8' },
    ],
  },
  shot: { step: 0.12, voices: [{ wave: 'square', gain: 0.16, decay: 20, notes: 'B5', slide: -130 }] },
  blocked: { step: 0.06, voices: [{ wave: 'noise', gain: 0.22, decay: 50, notes: 'G5' }] },
  hit: pop,
  crash: explosion,
  level: chime,
  won: fanfare,
  timeup: fanfare,
  lost: {
    step: 0.2,
    voices: [
      { wave: 'square', gain: 0.069, decay: 3, notes: '. . B4 G4 F#4 E4 - -' },
      { wave: 'triangle', gain: 0.17, decay: 2, notes: '. . C3 - B2 E2 - -' },
    ],
  },
  left: { step: 0.09, voices: [{ wave: 'triangle', gain: 0.28, decay: 8, notes: 'A4' }] },
  right: { step: 0.09, voices: [{ wave: 'triangle', gain: 0.24, decay: 8, notes: 'E6' }] },
} satisfies Record<string, Sound>;
