import { arcadeSounds, type Sound, type Voice } from '../../../engine.js';

/** Classic's club band, playing faster: 32 bars of swung eighths in D minor, as A, A, B, A. */
const SWING = 0.28;

const CALL = 'D5 . F5 A5 - G5 F5 D5 | E5 F5 - D5 - - . A4 | Bb4 . D5 F5 - E5 D5 Bb4 | C#5 E5 - A4 - - . .';
const ANSWERS = {
  open: 'D5 . F5 A5 - C6 A5 F5 | G5 - Bb5 G5 - D5 F5 G5 | Ab5 - F5 D5 - Bb4 D5 F5 | E5 - - - . A4 B4 C#5',
  closed: 'D5 . F5 A5 - C6 D6 - | Bb5 - G5 D5 - F5 G5 Ab5 | A5 - G5 E5 - C#5 E5 F5 | D5 - - - - - . .',
  last: 'A5 A5 . A5 C6 - A5 F5 | G5 G5 . G5 Bb5 - G5 D5 | F5 E5 D5 C#5 E5 G5 Bb5 A5 | D6 - - . . A4 B4 C#5',
};
const BRIDGE = `
  Bb5 - - - A5 - G5 - | - - E5 G5 Bb5 - D6 C6 | A5 - - - G5 - F5 - | - - D5 F5 A5 - C6 Bb5 |
  G5 - - - F5 - E5 - | - - C#5 E5 G5 - Bb5 A5 | F5 . F5 . Ab5 . Ab5 . | A5 - G5 F5 E5 - C#5 -`;

const WALK = 'D2 - F2 - A2 - C3 - | D3 - C3 - A2 - F2 - | G2 - Bb2 - D3 - Bb2 - | A2 - G2 - E2 - C#2 -';
const WALK_OPEN =
  'D2 - E2 - F2 - F#2 - | G2 - A2 - Bb2 - B2 - | Bb2 - Ab2 - F2 - Bb2 - | A2 - G2 - F2 - E2 -';
const WALK_CLOSED =
  'D2 - E2 - F2 - F#2 - | G2 - Bb2 - D3 - Bb2 - | A2 - C#3 - E3 - A2 - | D3 - A2 - F2 - Eb2 -';
const WALK_BRIDGE = `
  G2 - A2 - Bb2 - B2 - | C3 - G2 - E2 - C2 - | F2 - A2 - C3 - A2 - | Bb2 - A2 - G2 - F2 - |
  E2 - G2 - Bb2 - E2 - | A2 - C#3 - E3 - A2 - | Bb2 - F2 - Bb2 - Ab2 - | A2 - G2 - F2 - E2 -`;

const [Dm, Gm, A7, Bb7, C7, F] = ['F3+C4', 'F3+Bb3', 'G3+C#4', 'Ab3+D4', 'E3+Bb3', 'E3+A3'];
/** A bar of two stabs for each chord. */
const stabs = (...chords: string[]): string =>
  chords.map((chord) => `${chord} - . ${chord} . . . .`).join(' | ');
const COMP_OPEN = stabs(Dm, Dm, Gm, A7, Dm, Gm, Bb7, A7);
const COMP_CLOSED = stabs(Dm, Dm, Gm, A7, Dm, Gm, A7, Dm);
const COMP_BRIDGE = stabs(Gm, C7, F, Gm, Gm, A7, Bb7, A7);

const BOSS_RIFF = 'D2 D2 D3 D2 Eb2 D2 Ab2 G2';
const BOSS_RIFF_HIGH = 'F2 F2 F3 F2 Gb2 F2 B2 A2';
const BOSS_HORNS = `
  D4+A4 - - . . . Eb4+Bb4 D4+A4 | . . . . F4 Ab4 A4 C5 | D5+A4 - - . . . Eb5+Bb4 D5+A4 | . . Ab4 G4 F4 D4 F4 G4 |
  F4+C5 - - . . . Gb4+Db5 F4+C5 | . . . . Ab4 B4 C5 Eb5 | D5+A4 . D5+A4 . Eb5+Bb4 - D5+A4 . | A5 Ab5 F5 Eb5 D5 C#5 A4 Eb4`;

const bars = (...phrases: string[]): string => phrases.join(' | ');
const ride: Voice = { wave: 'noise', gain: 0.022, decay: 18, notes: 'C8 . C7 C8' };

export const sounds = {
  ...arcadeSounds,
  music: {
    step: 0.18,
    swing: SWING,
    voices: [
      {
        wave: 'keys',
        gain: 0.066,
        decay: 3,
        notes: bars(CALL, ANSWERS.open, CALL, ANSWERS.closed, BRIDGE, CALL, ANSWERS.last),
      },
      { wave: 'keys', gain: 0.026, decay: 6, notes: bars(COMP_OPEN, COMP_CLOSED, COMP_BRIDGE, COMP_CLOSED) },
      {
        wave: 'triangle',
        gain: 0.145,
        decay: 4,
        notes: bars(WALK, WALK_OPEN, WALK, WALK_CLOSED, WALK_BRIDGE, WALK, WALK_CLOSED),
      },
      ride,
    ],
  },
  bossMusic: {
    step: 0.15,
    voices: [
      { wave: 'saw', gain: 0.07, decay: 4, notes: BOSS_HORNS },
      {
        wave: 'square',
        gain: 0.16,
        decay: 9,
        notes: bars(
          BOSS_RIFF,
          BOSS_RIFF,
          BOSS_RIFF,
          BOSS_RIFF,
          BOSS_RIFF_HIGH,
          BOSS_RIFF_HIGH,
          BOSS_RIFF,
          BOSS_RIFF,
        ),
      },
      { ...ride, gain: 0.04, notes: 'C8 C8 C6 C8' },
    ],
  },
  collect: { step: 0.04, voices: [{ wave: 'sine', gain: 0.15, decay: 14, notes: 'A5 E6 -' }] },
  rout: { step: 0.12, voices: [{ wave: 'sine', gain: 0.11, decay: 16, notes: 'D6', slide: 40 }] },
  leaderFall: {
    step: 0.06,
    voices: [
      { wave: 'noise', gain: 0.14, decay: 14, notes: 'A5 - - - -', slide: -60 },
      { wave: 'keys', gain: 0.11, decay: 8, notes: 'D5 F5 A5 D6 -' },
    ],
  },
  blast: { step: 0.3, voices: [{ wave: 'noise', gain: 0.25, decay: 9, notes: 'E4', slide: -40 }] },
  burst: { step: 0.05, voices: [{ wave: 'noise', gain: 0.2, decay: 25, notes: 'C6 G5 C5' }] },
  beam: { step: 0.55, voices: [{ wave: 'saw', gain: 0.1, decay: 2, notes: 'D3+Eb3', slide: -8 }] },
  coreOpen: { step: 0.1, voices: [{ wave: 'square', gain: 0.14, decay: 6, notes: 'D4 Ab4 D5 -' }] },
  shieldBreak: { step: 0.05, voices: [{ wave: 'keys', gain: 0.13, decay: 10, notes: 'A6 Eb6 Bb5 E5 -' }] },
  nova: {
    step: 0.9,
    voices: [
      { wave: 'noise', gain: 0.16, decay: 3, notes: 'C4', slide: 40 },
      { wave: 'sine', gain: 0.2, decay: 3, notes: 'D3', slide: -20 },
    ],
  },
} satisfies Record<string, Sound>;
