import { Random } from '../core/random.js';

export const SAMPLE_RATE = 32_000;

/** The strength of each harmonic. A few of them sound rounder than a true square or saw, and do not alias. */
const HARMONICS = {
  sine: [1],
  keys: [1, 0.35, 0.1, 0.12],
  triangle: [1, 0, -0.11, 0, 0.04],
  square: [0.8, 0, 0.27, 0, 0.16, 0, 0.11],
  saw: [0.7, 0.35, 0.23, 0.17, 0.12, 0.08],
};

export const WAVES = [...Object.keys(HARMONICS), 'noise'];

export interface Voice {
  /** The note of `noise` sets how bright it is. */
  wave: keyof typeof HARMONICS | 'noise';
  gain: number;
  /** One word a step: a note (`C4`, `F#3`, `Bb2`), a chord (`C4+E4`), `-` to hold or `.` to rest. `|` marks bars. */
  notes: string;
  /** How fast each note dies away: it falls to 37% in 1 / decay seconds. */
  decay: number;
  /** Semitones a second. */
  slide?: number;
}

export interface Sound {
  /** Seconds a step. */
  step: number;
  /** How late every second step comes, as a share of a step. */
  swing?: number;
  /** Shorter voices repeat until the longest one ends. */
  voices: readonly Voice[];
}

const TABLE_SIZE = 512;
/** Each note fades in and out over this many samples, or it would click. */
const EDGE_SAMPLES = 100;

/** Renders a sound once, so that playing it needs no timer and no work per frame. */
export function synthesise({ step, swing = 0, voices }: Sound): Float32Array<ArrayBuffer> {
  const scores = voices.map(({ notes }) => notes.trim().split(/[\s|]+/));
  const steps = Math.max(...scores.map((words) => words.length));
  const sampleAt = (index: number): number => Math.round((index + (index % 2) * swing) * step * SAMPLE_RATE);
  const samples = new Float32Array(sampleAt(steps));
  // Seeded for each sound, so that its peaks do not depend on what was played before it.
  const noise = new Random('noise');

  voices.forEach((part, partIndex) => {
    const words = scores[partIndex] ?? [];
    const table = waveTable(part.wave);
    for (let index = 0; index < steps; index++) {
      let end = index + 1;
      while (end < steps && words[end % words.length] === '-') end++;
      for (const [, letter = '', accidental, octave] of words[index % words.length]?.matchAll(
        /([A-G])([#b]?)(\d)/g,
      ) ?? []) {
        const semitone = 'C D EF G A B'.indexOf(letter) + (accidental === '#' ? 1 : accidental ? -1 : 0);
        const hertz = 440 * 2 ** ((semitone - 9) / 12 + Number(octave) - 4);
        addNote(samples.subarray(sampleAt(index), sampleAt(end)), table, part, hertz, noise);
      }
    }
  });
  return samples;
}

/** Noise has no table. */
function waveTable(wave: Voice['wave']): Float32Array | null {
  if (wave === 'noise') return null;
  return new Float32Array(TABLE_SIZE).map((_, i) =>
    HARMONICS[wave].reduce(
      (sum, strength, n) => sum + strength * Math.sin((2 * Math.PI * (n + 1) * i) / TABLE_SIZE),
      0,
    ),
  );
}

function addNote(
  samples: Float32Array,
  table: Float32Array | null,
  { gain, decay, slide = 0 }: Voice,
  hertz: number,
  noise: Random,
): void {
  const fade = Math.exp(-decay / SAMPLE_RATE);
  const bend = 2 ** (slide / 12 / SAMPLE_RATE);
  let level = gain;
  let stride = hertz / SAMPLE_RATE;
  let position = 0;
  let value = 0;
  for (let i = 0; i < samples.length; i++) {
    position += stride;
    if (table) value = table[(position * TABLE_SIZE) & (TABLE_SIZE - 1)] as number;
    else if (position >= 0.25) {
      position = 0;
      value = noise.between(-1, 1);
    }
    const edge = Math.min(EDGE_SAMPLES, i, samples.length - i) / EDGE_SAMPLES;
    samples[i] = (samples[i] as number) + value * level * edge;
    level *= fade;
    stride *= bend;
  }
}
