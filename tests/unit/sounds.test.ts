import { describe, expect, test } from 'vitest';
import { SAMPLE_RATE, synthesise } from '../../src/audio/synth.js';
import { GAMES } from './support.js';

test('a note has its pitch and its length', () => {
  const samples = synthesise({ step: 0.5, voices: [{ wave: 'sine', gain: 1, decay: 0, notes: 'A4 - . .' }] });
  const cycles = samples.filter((sample, i) => sample > 0 && samples[i - 1] <= 0).length;
  expect(samples).toHaveLength(2 * SAMPLE_RATE);
  expect(Math.abs(cycles - 440)).toBeLessThanOrEqual(1);
});

describe.each(GAMES)('the sounds of %s', async (name) => {
  const { sounds } = await import(`../../src/games/${name}/sounds.ts`);

  test.each(Object.keys(sounds))('%s is well written, audible and does not clip', (key) => {
    const scores = sounds[key].voices.map(({ notes }) => notes.trim().split(/[\s|]+/));
    for (const word of scores.flat()) expect(word).toMatch(/^([.-]|[A-G][#b]?\d(\+[A-G][#b]?\d)*)$/);
    if (key === 'music') for (const { length } of scores) expect(64 % length).toBe(0);
    const peak = synthesise(sounds[key]).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect(peak).toBeGreaterThan(0.05);
    expect(peak).toBeLessThanOrEqual(1);
  });
});
