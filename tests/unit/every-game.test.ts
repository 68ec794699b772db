import { describe, expect, test } from 'vitest';
import { createGame } from '../../src/headless.js';
import { forAll, GAMES, idle, must, ofKind, play, playerOf, randomKeys, seeds, speeds } from './support.js';

const KINDS = {
  'scroll-shooter': 'player obstacle enemy missile',
  'block-tank': 'player enemy missile bullet wall',
  'star-raid': 'player enemy missile bullet',
  'gem-rush': 'player gem',
  'moon-rover': 'player crater rock enemy missile bullet',
};
const SIZES = {
  'scroll-shooter': [700, 600],
  'block-tank': [702, 540],
  'star-raid': [800, 560],
  'gem-rush': [720, 540],
  'moon-rover': [800, 540],
};
const PORTRAIT_SIZES = { 'block-tank': [486, 774], 'gem-rush': [500, 790] };
const PORTRAIT = { orientation: 'portrait' };
const FIELDS = [
  ...GAMES.map((name) => [name, name, {}, SIZES[name]]),
  ...Object.entries(PORTRAIT_SIZES).map(([name, size]) => [`${name} in portrait`, name, PORTRAIT, size]),
];

describe.each(FIELDS)('%s', (_, name, shape, [width, height]) => {
  const spareLives = name === 'gem-rush' ? {} : { lives: 99 };

  test('the same seed and inputs give the same run, and 42 is "42"', () => {
    const run = (seed) => play(name, { ...shape, seed }, 1500, randomKeys(1)).end;
    expect(run(42)).toEqual(run('42'));
    expect(run(42)).not.toEqual(run(43));
  });

  test('snapshots are plain JSON with one player, who stays in the field, and only known kinds', () => {
    forAll(
      [seeds, speeds],
      (seed, speed) => {
        const { end } = play(
          name,
          { ...shape, seed, speed, ...spareLives },
          1500,
          randomKeys(seed, 90),
          (now) => {
            const player = playerOf(now);
            must(ofKind(now, 'player').length === 1, 'one player');
            must(
              player.x >= 0 &&
                player.y >= 0 &&
                player.x + player.width <= width &&
                player.y + player.height <= height,
              'in the field',
            );
            must(
              now.bodies.every(({ kind }) => KINDS[name].includes(kind)),
              'known kinds',
            );
          },
        );
        expect(JSON.parse(JSON.stringify(end))).toStrictEqual(end);
      },
      8,
    );
  });

  test('nothing reaches a player who stays still for three seconds', () => {
    const hardest = { 'scroll-shooter': { obstacleRate: 0.6, hitbox: 1 }, 'block-tank': { startLevel: 20 } }[
      name
    ];
    forAll(
      [seeds],
      (seed) =>
        expect(
          play(name, { ...shape, seed, ...hardest }, 300, idle).events.filter(({ type }) => type === 'crash'),
        ).toEqual([]),
      100,
    );
  });

  test('reaching the target score wins, and after the end a step does nothing', () => {
    const { game, end, events } = play(name, { ...shape, seed: 1, targetScore: 10 }, 6000);
    expect(end.outcome).toBe('won');
    expect(events.at(-1)).toMatchObject({ type: 'score', score: end.score, tick: end.tick });
    expect(game.step({ left: true })).toEqual([]);
    expect(game.snapshot()).toEqual(end);
  });

  test('a change of speed applies in the next tick', () => {
    const game = createGame(name, { ...shape, seed: 1 });
    const input = name === 'block-tank' ? { up: true } : { left: true };
    const pace = () => {
      game.step(input);
      const { vx, vy } = playerOf(game.snapshot());
      return vx + vy;
    };
    const before = pace();
    game.setOptions({ speed: 2 });
    expect(before).toBeLessThan(0);
    expect(pace()).toBeCloseTo(2 * before);
  });

  test('the pilot scores several times what random keys do, and beats standing still with fire held', () => {
    const scores = (player) =>
      [0, 1, 2, 3, 4, 5, 6, 7].map((seed) => play(name, { ...shape, seed }, 6000, player?.(seed)).end.score);
    const total = (list) => list.reduce((sum, score) => sum + score);
    const piloted = scores();
    expect(total(piloted)).toBeGreaterThan(4 * total(scores(randomKeys)));
    scores(() => () => ({ action: true })).forEach((score, seed) =>
      expect(score).toBeLessThan(piloted[seed]),
    );
  });
});

test.each(GAMES.filter((name) => name !== 'gem-rush'))('%s: tapping fires no faster than holding', (name) => {
  const shots = (player) => {
    let count = 0;
    play(
      name,
      { seed: 1 },
      70,
      player,
      (now, before) => (count += ofKind(now, 'missile').length > ofKind(before, 'missile').length ? 1 : 0),
    );
    return count;
  };
  const held = shots(() => ({ action: true }));
  expect(held).toBeGreaterThan(1);
  expect(shots(({ tick }) => ({ action: tick % 2 === 0 }))).toBeLessThanOrEqual(held);
});

test.each(Object.keys(PORTRAIT_SIZES))(
  "%s: the pilot's median in portrait, after a minute at most, is within a quarter of landscape's",
  (name) => {
    const median = (shape) => {
      const scores = Array.from(
        { length: 30 },
        (_, seed) => play(name, { ...shape, seed }, 6000).end.score,
      ).sort((a, b) => a - b);
      return (scores[14] + scores[15]) / 2;
    };
    expect(Math.abs(median(PORTRAIT) / median({}) - 1)).toBeLessThanOrEqual(0.25);
  },
  120_000,
);

test.each(['star-raid', 'moon-rover'])('%s: portrait changes nothing in a replay', (name) => {
  const replay = (shape) => {
    const { game } = play(name, { ...shape, seed: 1 }, 600, randomKeys(1));
    game.stop();
    return game.replay();
  };
  expect(replay(PORTRAIT)).toBe(replay({}));
});
