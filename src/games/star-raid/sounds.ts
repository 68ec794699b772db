import { chime, explosion, pop, type Sound, type Voice } from '../../engine.js';

/** Eighth notes that swing. */
const SWING = 0.3;

const ride: Voice = { wave: 'noise', gain: 0.02, decay: 16, notes: 'C8 . C8 C8' };

const TITLE_MELODY = '. A4 C5 E5 G5 - F5 E5 | - - B4 D5 F5 Ab5 G5 F5 | E5 - - D5 - - - -';
const TITLE_CHORDS = 'F3+A3+C4+E4 - - - - - - - | F3+Ab3+B3+E4 - - - - - - - | E3+G3+B3+D4 - - - - - - -';
const TITLE_BASS = 'D2 - - - A2 - - - | G2 - - - Db2 - - - | C2 - - - - - - -';

const MELODY = `
  . G4 Bb4 C5 Eb5 - D5 C5 | - - . G4 Bb4 B4 C5 . | . C5 Eb5 F5 Ab5 - G5 F5 | - - . Eb5 F5 F#5 G5 . |
  Bb5 - G5 Eb5 - C5 Eb5 Gb5 | F5 - D5 B4 - Ab4 G4 F4 | Eb4 G4 Bb4 D5 - - C5 - | . . . . Eb5 Db5 B4 Ab4`;

const CHORDS = `
  Eb3+Bb3+D4 - . Eb3+Bb3+D4 . . . . | . Eb3+A3+D4 - . . . . . | Ab3+Eb4+G4 - . Ab3+Eb4+G4 . . . . | . Ab3+D4+G4 - . . . . . |
  Gb3+C4+F4 - . Gb3+C4+F4 . . . . | F3+B3+Eb4 - . F3+B3+Eb4 . . . . | Eb3+Bb3+D4 - . Eb3+Bb3+D4 . . . . | . F3+B3+Eb4 - . . . . .`;

const BASS = `
  C2 - D2 - Eb2 - G2 - | C3 - Bb2 - G2 - Gb2 - | F2 - Ab2 - C3 - Eb3 - | D3 - Bb2 - F2 - A2 - |
  Ab2 - C3 - Eb3 - Ab2 - | G2 - B2 - D3 - Db3 - | C3 - G2 - Eb2 - A2 - | Ab2 - G2 - D2 - Db2 -`;

const WON_MELODY = 'G4 A4 C5 E5 G5 A5 . C6 | - - D6+A5+E5 - - - - -';
const WON_BASS = 'C3 - E3 - F3 - G3 - | G2 - C2 - - - - -';

const LOST_MELODY = '. . G5 Gb5 F5 Eb5 C5 B4 | D5+G4+Eb4 - - - - -';
const LOST_BASS = '. . Ab2 - - - G2 - | C2 - - - - -';

export const sounds = {
  title: {
    step: 0.27,
    swing: SWING,
    voices: [
      { wave: 'keys', gain: 0.09, decay: 2, notes: TITLE_MELODY },
      { wave: 'keys', gain: 0.03, decay: 1, notes: TITLE_CHORDS },
      { wave: 'triangle', gain: 0.15, decay: 2, notes: TITLE_BASS },
    ],
  },
  music: {
    step: 0.2,
    swing: SWING,
    voices: [
      { wave: 'keys', gain: 0.068, decay: 3, notes: MELODY },
      { wave: 'keys', gain: 0.023, decay: 5, notes: CHORDS },
      { wave: 'triangle', gain: 0.15, decay: 4, notes: BASS },
      ride,
    ],
  },
  won: {
    step: 0.16,
    swing: SWING,
    voices: [
      { wave: 'keys', gain: 0.07, decay: 2, notes: WON_MELODY },
      { wave: 'triangle', gain: 0.12, decay: 2, notes: WON_BASS },
      ride,
    ],
  },
  lost: {
    step: 0.28,
    swing: SWING,
    voices: [
      { wave: 'keys', gain: 0.075, decay: 2, notes: LOST_MELODY },
      { wave: 'triangle', gain: 0.13, decay: 2, notes: LOST_BASS },
    ],
  },
  shot: { step: 0.08, voices: [{ wave: 'sine', gain: 0.17, decay: 28, notes: 'E6', slide: -120 }] },
  enemyShot: { step: 0.14, voices: [{ wave: 'saw', gain: 0.16, decay: 14, notes: 'A3', slide: 50 }] },
  dive: { step: 0.4, voices: [{ wave: 'triangle', gain: 0.086, decay: 4, notes: 'C6', slide: -30 }] },
  blocked: { step: 0.08, voices: [{ wave: 'keys', gain: 0.12, decay: 40, notes: 'B6' }] },
  hit: pop,
  crash: explosion,
  level: chime,
} satisfies Record<string, Sound>;
