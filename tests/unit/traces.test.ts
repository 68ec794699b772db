import { describe, expect, test } from 'vitest';
import { verifyReplay } from '../../src/headless.js';
import replays from '../fixtures/replays.json';
import traces from '../fixtures/traces.json';
import { playBack } from '../support/play-back.js';
import { firstDifference } from '../support/trace.js';

describe('traced runs (a change of rules needs a new revision)', () => {
  test.each(traces)('$game, revision $revision, $name, is the same at every tick', (run) => {
    expect(firstDifference(playBack(run.replay), run)).toBe(null);
    expect(verifyReplay(run.replay)).toMatchObject(run.verdict);
  });

  test('cover every revision that has recorded replays', () => {
    const revisions = (runs) => new Set(runs.map(({ game, revision }) => `${game} ${revision}`));
    expect(revisions(traces)).toEqual(revisions(replays));
  });

  test('notice the smallest change at one tick, and say where, but let a field be added', () => {
    const run = traces.find(({ game }) => game === 'gem-rush');
    const altered = (alter) => {
      const frames = [...playBack(run.replay)];
      alter(frames[777].snapshot.bodies[0]);
      return firstDifference(frames, run);
    };
    expect(altered((body) => (body.x += 1e-12))).toBe('Play first differs between ticks 501 and 1000.');
    expect(altered((body) => (body.added = true))).toBe(null);
  });
});
