import { arcadeSounds, type Sound } from '../../../engine.js';

const SKIP = 'C5 . E5 G5 A5 - G5 . | E5 . G5 E5 D5 - C5 . | A4 . C5 F5 A5 - F5 . ';
const SOAR = 'A5 - C6 - A5 G5 F5 . | G5 - B5 - G5 F5 D5 . | E5 G5 C6 - B5 - A5 . ';
const ASK = 'G5 - F5 E5 D5 - - . ';
const ANSWER = 'D5 E5 D5 B4 C5 - - . ';
const VERSE = SKIP + ASK + SKIP + ANSWER;
const CHORUS = SOAR + ASK + SOAR + ANSWER;

const VERSE_BASS = 'C3 . E4+G4 . G2 . E4+G4 . | A2 . C4+E4 . E3 . C4+E4 . | F2 . A3+C4 . C3 . A3+C4 . ';
const CHORUS_BASS = 'F2 . A3+C4 . C3 . A3+C4 . | G2 . B3+D4 . D3 . B3+D4 . | A2 . C4+E4 . E3 . C4+E4 . ';
const TURNAROUND = 'G2 . B3+D4 . G2 . C3 . ';
const BASS = (VERSE_BASS + TURNAROUND).repeat(2) + (CHORUS_BASS + TURNAROUND).repeat(2);

export const sounds = {
  music: {
    step: 0.18,
    swing: 0.18,
    voices: [
      { wave: 'keys', gain: 0.092, decay: 5, notes: VERSE + CHORUS + VERSE + SOAR + ASK + SKIP + ANSWER },
      { wave: 'triangle', gain: 0.132, decay: 7, notes: BASS },
      { wave: 'noise', gain: 0.033, decay: 40, notes: '. . C8 C8' },
    ],
  },
  score: { step: 0.045, voices: [{ wave: 'sine', gain: 0.156, decay: 12, notes: 'G5 C6 -' }] },
  rare: { step: 0.05, voices: [{ wave: 'keys', gain: 0.11, decay: 8, notes: 'C6 E6 G6 -' }] },
  best: { step: 0.07, voices: [{ wave: 'keys', gain: 0.11, decay: 5, notes: 'G5 C6 E6 G6 E6 C7 - -' }] },
  chain: arcadeSounds.chain,
  countdown: { step: 0.15, voices: [{ wave: 'triangle', gain: 0.176, decay: 10, notes: 'A5' }] },
  crash: { step: 0.11, voices: [{ wave: 'sine', gain: 0.27, decay: 7, notes: 'E4 G3 -', slide: -14 }] },
  lost: { step: 0.16, voices: [{ wave: 'keys', gain: 0.162, decay: 4, notes: '. . G5 E5 D5 C5 - -' }] },
} satisfies Record<string, Sound>;
