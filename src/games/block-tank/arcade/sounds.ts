import { arcadeSounds, type Sound } from '../../../engine.js';

/** A march in D minor. Each part is eight bars, of eight steps. */
const MELODY = {
  call: `
    D4 . D4 F4 A4 - . A4 | G4 F4 G4 . A4 - . . | Bb4 . Bb4 A4 G4 . F4 . | E4 F4 G4 . C4 - . . |
    D4 . D4 F4 A4 - . D5 | C5 A4 C5 . F5 - . . | D5 . Bb4 . G4 . Bb4 . | A4 - C#5 - E5 - . .`,
  answer: `
    F5 . E5 D5 A4 - . A4 | C5 . A4 F4 A4 - . . | D5 . C5 Bb4 F4 . Bb4 . | C5 D5 E5 . G5 - . . |
    F5 . E5 D5 A4 - . D5 | F5 E5 F5 . A5 - . . | G5 . D5 . Bb4 . G4 . | A4 . E5 C#5 A4 - . .`,
  trio: `
    F4 - - Bb4 D5 - - . | E5 - - C5 G4 - - . | A4 - - C5 F5 - E5 . | D5 - - - A4 - . . |
    Bb4 - - D5 G5 - F5 . | E5 - - D5 C5 - G4 . | A4 C5 F5 A5 G5 - F5 . | E5 - C#5 - A4 - . .`,
  lull: `
    . . A4 A4 . . F4 . | . . A4 A4 . . C5 . | . . Bb4 Bb4 . . F4 . | . . G4 G4 . . E4 . |
    D4 F4 A4 D5 . . A4 . | F4 A4 C5 F5 . . C5 . | G4 Bb4 D5 G5 . . D5 . | E5 E5 . C#5 C#5 . A4 .`,
};
const BASS = {
  march: `
    D2 . A2 . D3 . A2 . | F2 . C3 . F2 . A2 . | Bb2 . F2 . Bb2 . D3 . | C3 . G2 . C3 . E2 . |
    D2 . A2 . D3 . A2 . | F2 . C3 . F2 . A2 . | G2 . D3 . G2 . Bb2 . | A2 . E3 . A2 G2 F2 E2`,
  trio: `
    Bb2 . . Bb2 F3 . D3 . | C3 . . C3 G3 . E3 . | F2 . . F2 C3 . A2 . | D3 . . D3 A2 . F2 . |
    G2 . . G2 D3 . Bb2 . | C3 . . C3 G2 . E2 . | F2 . . F2 C3 . A2 . | A2 . A2 . E2 . A2 .`,
};
const DRUMS = '. . C6 . . . C6 C6 | . . C6 . . C6 C6 . | . . C6 . . . C6 C6 | . . C6 . C6 C6 C6 C6';

const SIEGE = `
  D5 - . D5 Eb5 - D5 . | A4 - - . Ab4 - A4 . | D5 - . D5 F5 - Eb5 . | D5 C5 D5 - - - . . |
  G5 - . G5 Ab5 - G5 . | D5 - - . C#5 - D5 . | Bb4 . C#5 . E5 . G5 . | A5 - Ab5 - A5 - . . |
  D4 A4 D5 A4 Eb5 A4 D5 A4 | D4 A4 D5 A4 F5 A4 Eb5 A4 | D5 . D5 . Eb5 . F5 . | Eb5 D5 C5 D5 - - . . |
  G4 D5 G5 D5 Ab5 D5 G5 D5 | G4 D5 G5 D5 Bb5 D5 Ab5 D5 | G5 . E5 . C#5 . Bb4 . | A4 A4 . A4 A4 . C#5 .`;
const SIEGE_BASS = `${'D2 D2 D3 D2 Eb2 D2 D3 D2 | '.repeat(4)}${'G2 G2 G3 G2 Ab2 G2 G3 G2 | '.repeat(2)}
  A2 A2 E3 A2 Bb2 A2 E3 A2 | A2 A2 G2 G2 F2 F2 Eb2 Eb2`;

export const sounds = {
  ...arcadeSounds,
  music: {
    step: 0.155,
    voices: [
      {
        wave: 'square',
        gain: 0.13,
        decay: 6,
        notes: [MELODY.call, MELODY.answer, MELODY.trio, MELODY.lull, MELODY.answer].join(''),
      },
      {
        wave: 'square',
        gain: 0.19,
        decay: 10,
        notes: [BASS.march, BASS.march, BASS.trio, BASS.march, BASS.march].join(''),
      },
      { wave: 'noise', gain: 0.1, decay: 35, notes: DRUMS },
    ],
  },
  bossMusic: {
    step: 0.125,
    voices: [
      { wave: 'saw', gain: 0.104, decay: 5, notes: SIEGE },
      { wave: 'square', gain: 0.14, decay: 12, notes: SIEGE_BASS },
      { wave: 'noise', gain: 0.087, decay: 30, notes: 'C4 . C6 . C4 C4 C6 C6' },
    ],
  },
  collect: { step: 0.05, voices: [{ wave: 'square', gain: 0.152, decay: 9, notes: 'A5 D6 -' }] },
  clang: { step: 0.08, voices: [{ wave: 'keys', gain: 0.09, decay: 30, notes: 'F#6+C7' }] },
  impact: { step: 0.16, voices: [{ wave: 'noise', gain: 0.17, decay: 14, notes: 'G3', slide: -40 }] },
  charge: { step: 0.4, voices: [{ wave: 'saw', gain: 0.18, decay: 2, notes: 'D2', slide: 40 }] },
  lob: { step: 0.3, voices: [{ wave: 'sine', gain: 0.1, decay: 5, notes: 'G4', slide: 60 }] },
  bomb: { step: 0.35, voices: [{ wave: 'noise', gain: 0.13, decay: 7, notes: 'C5', slide: -70 }] },
  zap: { step: 0.35, voices: [{ wave: 'saw', gain: 0.1, decay: 5, notes: 'D6+Eb6', slide: -110 }] },
  keg: { step: 0.1, voices: [{ wave: 'noise', gain: 0.2, decay: 5, notes: 'C6 G5 C5 G4 C4' }] },
  bonus: { step: 0.06, voices: [{ wave: 'square', gain: 0.11, decay: 8, notes: '. . . D5 F5 A5 D6 -' }] },
} satisfies Record<string, Sound>;
