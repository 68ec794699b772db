import { arcadeSounds, stockSounds, type Sound, type Voice } from '../../../engine.js';

/** Each phrase is four bars of eight steps, in D minor. */
const PROWL = 'D5 . F5 A5 . F5 D5 . | E5 F5 E5 D5 . A4 . . | D5 . F5 Bb5 . F5 D5 . | E5 F5 G5 E5 . C5 . .';
const POUNCE = 'D5 . F5 A5 . D6 . C6 | A5 - F5 . A5 G5 F5 . | G5 . Bb5 . A5 G5 F5 G5 | E5 - C#5 . A4 - . .';
const CLIMB = 'G5 - - Bb5 D6 - Bb5 . | C6 Bb5 A5 G5 - - . . | F5 - - A5 D6 - A5 . | Bb5 A5 G5 F5 - - . .';
const SUMMIT = 'F5 G5 Bb5 D6 - . D6 . | E6 - C6 G5 - . C6 . | C#6 - A5 E5 A5 C#6 E6 . | A5 . A5 . A5 - - .';
const TIPTOE = 'D4 . . A4 . . D5 . | . . A4 . F4 . . . | D4 . . Bb4 . . D5 . | . . C5 . G4 . . .';
const PEEK = 'F4 . . A4 . . F5 . | . . E5 . D5 . . . | Bb4 . D5 . G5 . F5 . | E5 F5 E5 D5 C#5 . A4 .';
const DASH =
  'A5 D5 F5 A5 D6 A5 F5 D5 | A5 D5 F5 A5 C6 A5 G5 F5 | Bb5 D5 F5 Bb5 D6 Bb5 F5 D5 | C6 E5 G5 C6 E6 C6 G5 E5';

const bar = (root: string, fifth: string): string => `${root} . . ${root} ${fifth} . ${root} .`;
const [D, B_FLAT, C, G, A] = [
  bar('D3', 'A2'),
  bar('Bb2', 'F3'),
  bar('C3', 'G2'),
  bar('G2', 'D3'),
  bar('A2', 'E3'),
];
const VERSE_BASS = [D, D, B_FLAT, C, D, D, G, A].join(' ');
const CHORUS_BASS = [G, G, D, D, B_FLAT, C, A, A].join(' ');

const SECTIONS = [
  [PROWL, POUNCE, VERSE_BASS],
  [DASH, POUNCE, VERSE_BASS],
  [CLIMB, SUMMIT, CHORUS_BASS],
  [TIPTOE, PEEK, VERSE_BASS],
  [PROWL, PEEK, VERSE_BASS],
  [CLIMB, SUMMIT, CHORUS_BASS],
];
const MELODY = SECTIONS.map(([call, answer]) => `${call} ${answer}`).join(' ');
const BASS = SECTIONS.map(([, , bass]) => bass).join(' ');

const solo = (step: number, voice: Voice): Sound => ({ step, voices: [voice] });
const note = (notes: string): Sound => solo(0.14, { wave: 'keys', gain: 0.1, decay: 16, notes });

const scale = { gem1: note('D6'), gem2: note('F6'), gem3: note('G6'), gem4: note('A6'), gem5: note('C7') };
/** A chain's gems climb these, round and round. */
export const GEM_NOTES = Object.keys(scale);

export const sounds = {
  music: {
    step: 0.135,
    voices: [
      { wave: 'keys', gain: 0.09, decay: 8, notes: MELODY },
      { wave: 'triangle', gain: 0.145, decay: 6, notes: BASS },
      { wave: 'sine', gain: 0.1, decay: 24, notes: 'G3 . D4 . G3 G3 D4 .', slide: -30 },
      { wave: 'noise', gain: 0.021, decay: 40, notes: '. C8' },
    ],
  },
  ...scale,
  trail: solo(0.045, { wave: 'keys', gain: 0.11, decay: 9, notes: 'A6 D7 - -' }),
  treasure: solo(0.055, { wave: 'keys', gain: 0.1, decay: 5, notes: 'D5 A5 D6 F6 A6 D6+D7 - - -' }),
  appear: solo(0.07, { wave: 'sine', gain: 0.08, decay: 10, notes: 'A6 E7 -' }),
  time: solo(0.12, { wave: 'sine', gain: 0.1, decay: 4, notes: '. . G5+D6 - -' }),
  pickup: arcadeSounds.pickup,
  chain: solo(0.06, { wave: 'square', gain: 0.146, decay: 7, notes: 'D5 A5 D6 -' }),
  chainLost: solo(0.09, { wave: 'triangle', gain: 0.1, decay: 8, notes: 'A4 F4 D4 -' }),
  warning: arcadeSounds.warning,
  spikes: solo(0.12, { wave: 'noise', gain: 0.14, decay: 18, notes: 'C8', slide: 60 }),
  flame: solo(0.35, { wave: 'noise', gain: 0.12, decay: 6, notes: 'C5', slide: 50 }),
  boulder: solo(0.16, { wave: 'noise', gain: 0.14, decay: 5, notes: 'G3 E3 G3 E3 D3' }),
  sneak: solo(0.09, { wave: 'square', gain: 0.2, decay: 20, notes: 'D4 . F4 . G#4 . A4' }),
  steal: solo(0.1, { wave: 'triangle', gain: 0.12, decay: 12, notes: 'D5', slide: 90 }),
  catch: solo(0.06, { wave: 'square', gain: 0.18, decay: 8, notes: 'A4 D5 F5 A5 F5 D6 -' }),
  smash: solo(0.2, { wave: 'noise', gain: 0.2, decay: 12, notes: 'C6', slide: -80 }),
  crash: stockSounds.crash,
} satisfies Record<string, Sound>;
