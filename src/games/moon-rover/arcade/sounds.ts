import { arcadeSounds, type Sound, type Voice } from '../../../engine.js';

/** Classic's key and bounce, grown to 36 bars: verse, verse, a floating bridge, chorus and a turn back. */
const VERSE =
  'B4 E5 . G#5 - F#5 E5 . | A#5 - F#5 - C#5 - . . | A4 C#5 . E5 - F#5 G#5 A5 | G#5 - E5 - B4 - . .';
const ENDINGS = {
  open: 'C#5 E5 . G#5 - B5 G#5 . | A5 - E5 - C#6 - B5 A5 | F#5 - A5 - C#6 - A5 F#5 | D#5 - F#5 - B5 - . .',
  closed: 'C#6 - B5 G#5 - E5 G#5 . | A5 - C#6 - E6 - C#6 A5 | B5 . B5 A5 - F#5 D#5 F#5 | E5 - - - - - . .',
};
const BRIDGE = `
  G5 - - - - - E5 G5 | A5 - - - F#5 - D5 - | G#5 - - - - - B5 - | E5 - - - . . . . |
  G5 - - - C6 - B5 G5 | A5 - - - D6 - C6 A5 | B5 - - - F#5 - B5 - | D#6 - - - . B4 C#5 D#5`;
const CHORUS = `
  E6 - C#6 . A5 . C#6 E6 | D#6 - B5 . F#5 . B5 D#6 | B5 - G#5 . D#5 G#5 B5 D#6 | C#6 - - G#5 - - E5 . |
  E6 - C#6 . A5 . C#6 E6 | F#6 - D#6 . B5 . C#6 D#6 | E6 - B5 - G#5 - B5 - | E6 - - - . . . .`;
const TURN_BACK =
  '. . E5 . G5 . E5 . | . . F#5 . A5 . F#5 . | . . F#5 . B5 . F#5 . | B5 A5 G#5 F#5 E5 D#5 C#5 .';

/** The root, its octave, and the chord's third and fifth. */
const CHORDS = {
  E: ['E2', 'E3', 'G#4', 'B4'],
  Fs: ['F#2', 'F#3', 'A#4', 'C#5'],
  Fsm: ['F#2', 'F#3', 'A4', 'C#5'],
  Gsm: ['G#2', 'G#3', 'B3', 'D#4'],
  A: ['A2', 'A3', 'C#4', 'E4'],
  B: ['B1', 'B2', 'D#4', 'F#4'],
  C: ['C2', 'C3', 'E4', 'G4'],
  Csm: ['C#2', 'C#3', 'E4', 'G#4'],
  D: ['D2', 'D3', 'F#4', 'A4'],
};
const { E, Fs, Fsm, Gsm, A, B, C, Csm, D } = CHORDS;
const CHANGES = [
  ...[E, Fs, A, E, Csm, A, Fsm, B],
  ...[E, Fs, A, E, Csm, A, B, E],
  ...[C, D, E, E, C, D, B, B],
  ...[A, B, Gsm, Csm, A, B, E, E],
  ...[C, D, B, B],
];
const BASS = CHANGES.map(([root, octave]) => `${root} . ${octave} ${root} . ${root} ${octave} .`).join(' | ');
const OFFBEATS = CHANGES.map(([, , third, fifth]) => `. . ${third}+${fifth} . . ${third}+${fifth} . .`).join(
  ' | ',
);

const BOSS_BASS = 'E2 E2 E3 E2 F2 E2 Bb2 A2 | E2 E2 E3 E2 G2 F2 E2 D2';
const BOSS_SIREN = `
  E5 - - - F5 - E5 - | Bb5 - - - A5 - . . | E5 - - - F5 - G5 - | F5 E5 D5 - E5 - . . |
  B5 - - - C6 - B5 - | F6 - - - E6 - . . | E6 . D6 . Bb5 . A5 . | G5 F5 E5 F5 G5 A5 Bb5 B5 |
  E4+B4 . . E4+B4 . . F4+C5 . | . . E4+B4 . G5 F5 E5 . | E4+B4 . . E4+B4 . . G4+D5 . | . . F4+C5 . Bb5 A5 F5 .`;

const kick: Voice = { wave: 'sine', gain: 0.15, decay: 20, notes: 'G2 . . . G2 . . G2', slide: -80 };
const hats: Voice = { wave: 'noise', gain: 0.038, decay: 24, notes: 'C8 . G5 C8 . C8 G5 .' };

function effect(step: number, voice: Voice): Sound {
  return { step, voices: [voice] };
}

export const sounds = {
  ...arcadeSounds,
  music: {
    step: 0.17,
    voices: [
      {
        wave: 'triangle',
        gain: 0.098,
        decay: 2.5,
        notes: [VERSE, ENDINGS.open, VERSE, ENDINGS.closed, BRIDGE, CHORUS, TURN_BACK].join(' | '),
      },
      { wave: 'keys', gain: 0.035, decay: 10, notes: OFFBEATS },
      { wave: 'saw', gain: 0.11, decay: 8, notes: BASS },
      kick,
      hats,
    ],
  },
  bossMusic: {
    step: 0.14,
    voices: [
      { wave: 'square', gain: 0.07, decay: 2.5, notes: BOSS_SIREN },
      { wave: 'saw', gain: 0.12, decay: 8, notes: BOSS_BASS },
      { ...kick, notes: 'G2 .' },
      hats,
    ],
  },
  collect: effect(0.04, { wave: 'sine', gain: 0.158, decay: 16, notes: 'B5 E6 -' }),
  prize: effect(0.06, { wave: 'keys', gain: 0.1, decay: 7, notes: 'E6 G#6 B6 E7 -' }),
  jets: effect(0.3, { wave: 'noise', gain: 0.13, decay: 8, notes: 'E5', slide: 60 }),
  launch: effect(0.55, { wave: 'triangle', gain: 0.1, decay: 3, notes: 'E3+B3', slide: 48 }),
  stomp: effect(0.09, { wave: 'square', gain: 0.2, decay: 8, notes: 'E3 B3 -', slide: 70 }),
  smash: effect(0.25, { wave: 'noise', gain: 0.26, decay: 12, notes: 'B4', slide: -70 }),
  strike: effect(0.5, { wave: 'noise', gain: 0.24, decay: 6, notes: 'C4', slide: -30 }),
  blocked: effect(0.06, { wave: 'triangle', gain: 0.137, decay: 40, notes: 'A6' }),
  enemyShot: effect(0.2, { wave: 'square', gain: 0.151, decay: 12, notes: 'A3', slide: -70 }),
  beam: effect(0.7, { wave: 'saw', gain: 0.12, decay: 1.5, notes: 'E3+F3+B3', slide: -5 }),
  shieldBreak: effect(0.06, { wave: 'keys', gain: 0.13, decay: 9, notes: 'B6 F6 C6 F#5 -' }),
} satisfies Record<string, Sound>;
