import { arcadeSounds, pop, type Sound } from '../../../engine.js';

/** Each part is four bars of eight steps, in D minor. */
const LEAD = {
  call: 'D5 - . A4 D5 E5 F5 - | F5 - D5 . Bb4 - D5 F5 | G5 - E5 . C5 - E5 G5 | A5 - - G5 E5 - C#5 . ',
  answer: 'D5 - . A4 D5 F5 A5 - | Bb5 - A5 . F5 - D5 F5 | G5 - A5 G5 E5 - C5 E5 | C#5 - E5 - A4 - - . ',
  climb: 'G4 Bb4 D5 G5 - F5 D5 . | A4 C5 F5 A5 - G5 F5 . | Bb4 D5 F5 Bb5 - A5 F5 . | C6 - - Bb5 A5 - G5 . ',
  peak: 'Bb5 - - A5 G5 - D5 . | A5 - - G5 F5 - C5 . | D5 F5 Bb5 - A5 - F5 D5 | E5 - G5 - C6 - - . ',
  lull: 'F5 - - - . . E5 D5 | E5 - - - . . C5 . | D5 - - - . . F5 A5 | A5 - - - C#5 - E5 . ',
};

/** One bar of driving eighths for each root. */
function drive(roots: string): string {
  return roots
    .split(' ')
    .map((root) => `${root}2 ${root}2 ${root}3 ${root}2 . ${root}2 ${root}3 ${root}2 `)
    .join('');
}

const LULL_BASS = 'Bb2 - - - . . Bb2 . C3 - - - . . C3 . D3 - - - . . D3 . A2 - - - A2 . A2 . ';
const VERSE = { lead: LEAD.call + LEAD.answer, bass: drive('D Bb C A').repeat(2) };
const CHORUS = { lead: LEAD.climb + LEAD.peak, bass: drive('G F Bb C').repeat(2) };
const BRIDGE = { lead: LEAD.lull.repeat(2), bass: LULL_BASS.repeat(2) };
const SONG = [VERSE, CHORUS, VERSE, BRIDGE, CHORUS];

const BOSS_LEAD = `
  D5 . D5 Eb5 D5 . A4 . | D5 . D5 F5 Eb5 - D5 . | Eb5 . Eb5 G5 Bb5 - G5 . | A5 - G#5 - A5 - . . |
  D6 . A5 Bb5 A5 . F5 . | D5 F5 A5 D6 C6 - A5 . | Bb5 - G5 Eb5 Bb4 - Eb5 . | C#5 E5 A5 E5 C#5 - A4 .`;

export const sounds = {
  ...arcadeSounds,
  music: {
    step: 0.17,
    voices: [
      { wave: 'square', gain: 0.065, decay: 3, notes: SONG.map(({ lead }) => lead).join('') },
      { wave: 'saw', gain: 0.14, decay: 7, notes: SONG.map(({ bass }) => bass).join('') },
      { wave: 'sine', gain: 0.2, decay: 18, notes: 'A2 . . A2 A2 . . .', slide: -90 },
      { wave: 'noise', gain: 0.05, decay: 26, notes: 'C8 . C6 C8 . C8 C6 C8' },
    ],
  },
  bossMusic: {
    step: 0.135,
    voices: [
      { wave: 'saw', gain: 0.08, decay: 4, notes: BOSS_LEAD },
      { wave: 'square', gain: 0.1, decay: 9, notes: drive('D D Eb A') },
      { wave: 'sine', gain: 0.2, decay: 18, notes: 'A2 .', slide: -90 },
      { wave: 'noise', gain: 0.05, decay: 26, notes: 'C8 C8 C6 C8' },
    ],
  },
  score: { step: 0.04, voices: [{ wave: 'sine', gain: 0.16, decay: 14, notes: 'A5 D6 -' }] },
  graze: { step: 0.16, voices: [{ wave: 'triangle', gain: 0.14, decay: 10, notes: 'D5', slide: 110 }] },
  enemyShot: { step: 0.14, voices: [{ wave: 'saw', gain: 0.168, decay: 16, notes: 'E4', slide: -70 }] },
  dive: { step: 0.5, voices: [{ wave: 'triangle', gain: 0.085, decay: 3, notes: 'A5', slide: -40 }] },
  beam: { step: 0.5, voices: [{ wave: 'saw', gain: 0.11, decay: 3, notes: 'D3+A3+Eb4', slide: -5 }] },
  burst: pop,
  crumble: pop,
  shieldBreak: { step: 0.06, voices: [{ wave: 'keys', gain: 0.15, decay: 8, notes: 'A6 E6 C6 A5 E5 -' }] },
} satisfies Record<string, Sound>;
