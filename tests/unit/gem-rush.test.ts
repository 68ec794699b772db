import { expect, test } from 'vitest';
import { forAll, idle, must, ofKind, play, playerOf, seeds, speeds } from './support.js';

const NAME = 'gem-rush';
const gemOf = (snapshot) => ofKind(snapshot, 'gem')[0];

test('there is exactly one gem, and each one collected scores 1 and comes back elsewhere in a new colour', () => {
  forAll([seeds, speeds], (seed, speed) => {
    const { end } = play(NAME, { seed, speed }, 3000, undefined, (now, before, events) => {
      must(ofKind(now, 'gem').length === 1, 'one gem');
      if (events.length === 0) return;
      expect(events).toEqual([{ type: 'score', score: before.score + 1, points: 1 }]);
      expect(gemOf(now).colour).not.toBe(gemOf(before).colour);
      expect(Math.hypot(gemOf(now).x - playerOf(now).x, gemOf(now).y - playerOf(now).y)).toBeGreaterThan(120);
    });
    expect(end.score).toBeGreaterThan(0);
  });
});

test('the run ends at exactly 20 s at any speed, and movement stops', () => {
  forAll([seeds, speeds], (seed, speed) => {
    const { end } = play(NAME, { seed, speed }, 3000);
    expect(end).toMatchObject({ tick: 2000, outcome: 'timeup', level: null, livesLeft: null });
    expect(playerOf(end)).toMatchObject({ vx: 0, vy: 0 });
  });
});

test.each([0.5, 3])('a gem that is left alone warns, then moves after %d s', (gemLifetime) => {
  const moves = [];
  play(NAME, { seed: 1, gemLifetime }, 300 * gemLifetime, idle, (now, before) => {
    if (gemOf(now).colour === gemOf(before).colour) return;
    expect([gemOf(before).leaving, gemOf(now).leaving]).toEqual([true, false]);
    expect([gemOf(now).x, gemOf(now).y]).not.toEqual([gemOf(before).x, gemOf(before).y]);
    moves.push(now.tick);
  });
  expect(moves).toEqual([100, 200, 300].map((ticks) => ticks * gemLifetime));
});

test('holding the action runs faster', () => {
  const pace = (action) => playerOf(play(NAME, {}, 1, () => ({ right: true, action })).end).vx;
  expect(pace(true)).toBeGreaterThan(1.4 * pace(false));
});
