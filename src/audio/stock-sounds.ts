import type { Sound } from './synth.js';

/** Effects that suit more than one game. */
export const explosion: Sound = {
  step: 0.8,
  voices: [
    { wave: 'noise', gain: 0.22, decay: 5, notes: 'C5', slide: -36 },
    { wave: 'sine', gain: 0.2, decay: 6, notes: 'A2', slide: -24 },
  ],
};

export const pop: Sound = {
  step: 0.25,
  voices: [
    { wave: 'noise', gain: 0.16, decay: 16, notes: 'C6', slide: -60 },
    { wave: 'triangle', gain: 0.16, decay: 12, notes: 'E4', slide: -70 },
  ],
};

export const fanfare: Sound = {
  step: 0.13,
  voices: [
    { wave: 'square', gain: 0.063, decay: 3, notes: 'G4 C5 E5 G5 - E5 C6 - - -' },
    { wave: 'triangle', gain: 0.12, decay: 2, notes: 'C3 - E3 - G3 - C3+C4 - - -' },
  ],
};

export const chime: Sound = {
  step: 0.09,
  voices: [{ wave: 'keys', gain: 0.15, decay: 6, notes: 'E5 A5 C#6 E6 - -' }],
};

export const twinkle: Sound = {
  step: 0.06,
  voices: [{ wave: 'keys', gain: 0.12, decay: 9, notes: 'G5 C6 -' }],
};
export const bump: Sound = {
  step: 0.11,
  voices: [{ wave: 'sine', gain: 0.22, decay: 7, notes: 'G4 D4 -', slide: -10 }],
};

/** What `effects="soft"` plays for a sound that is led by noise, as blasts and hits are. */
export function softened(sound: Sound): Sound {
  if (sound.voices[0]?.wave !== 'noise') return sound;
  return sound.step > pop.step ? bump : twinkle;
}

/** What a game without sounds of its own plays: one for each cue and outcome of the engine's. */
export const stockSounds = {
  score: { step: 0.05, voices: [{ wave: 'keys', gain: 0.12, decay: 10, notes: 'B5 E6 - -' }] },
  crash: explosion,
  level: chime,
  won: fanfare,
  timeup: fanfare,
  lost: { step: 0.2, voices: [{ wave: 'triangle', gain: 0.18, decay: 3, notes: '. . G4 E4 C4 - -' }] },
} satisfies Record<string, Sound>;
