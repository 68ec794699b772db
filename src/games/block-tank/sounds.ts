import { fanfare, type Sound } from '../../engine.js';

const MELODY = `
  G4 . G4 G4 Bb4 . G4 . | D5 . C5 Bb4 C5 - . . | F4 . F4 F4 A4 . F4 . | C5 . Bb4 A4 Bb4 - . . |
  Eb5 . Eb5 D5 C5 . G4 . | D5 . D5 C5 Bb4 . G4 . | A4 Bb4 C5 . Eb5 . C5 . | D5 . F#4 . A4 . D4 .`;

const BASS = `
  G2 . D3 . G2 . D3 . | G2 . D3 . G2 . D3 . | F2 . C3 . F2 . C3 . | F2 . C3 . Bb2 . F3 . |
  C3 . G2 . C3 . G2 . | G2 . D3 . G2 . D3 . | A2 . Eb3 . A2 . Eb3 . | D3 . A2 . D3 C3 Bb2 A2`;

export const sounds = {
  music: {
    step: 0.17,
    voices: [
      { wave: 'square', gain: 0.14, decay: 7, notes: MELODY },
      { wave: 'square', gain: 0.2, decay: 10, notes: BASS },
      { wave: 'noise', gain: 0.11, decay: 35, notes: '. . C6 . . . C6 C6' },
    ],
  },
  shot: { step: 0.035, voices: [{ wave: 'square', gain: 0.098, decay: 8, notes: 'G5 D5 G4' }] },
  enemyShot: { step: 0.045, voices: [{ wave: 'square', gain: 0.12, decay: 8, notes: 'C#4 G3' }] },
  blocked: { step: 0.07, voices: [{ wave: 'noise', gain: 0.19, decay: 30, notes: 'C4' }] },
  hit: {
    step: 0.06,
    voices: [
      { wave: 'noise', gain: 0.16, decay: 8, notes: 'G5 C5 G4 C4' },
      { wave: 'square', gain: 0.053, decay: 9, notes: 'D6 G6 - -' },
    ],
  },
  crash: { step: 0.11, voices: [{ wave: 'noise', gain: 0.28, decay: 4, notes: 'C5 G4 C4 G3 C3' }] },
  level: { step: 0.08, voices: [{ wave: 'square', gain: 0.19, decay: 5, notes: 'G4 B4 D5 G5 . D5 G5 - -' }] },
  won: fanfare,
  lost: {
    step: 0.16,
    voices: [{ wave: 'square', gain: 0.19, decay: 3, notes: '. . . D5 C#5 C5 B4 . G3 - -' }],
  },
} satisfies Record<string, Sound>;
