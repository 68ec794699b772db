import { describe, expect, test } from 'vitest';
import { distanceBetween } from '../../src/core/box.js';
import { arenaOf } from '../../src/games/gem-rush/layout.js';
import { rules } from '../../src/games/gem-rush/rules.js';
import { forAll, idle, must, newRun, ofKind, play, playerOf, seeds, speeds } from './support.js';

const NAME = 'gem-rush';
const gemOf = (snapshot) => ofKind(snapshot, 'gem')[0];

describe.each(['landscape', 'portrait'])('%s', (orientation) => {
  test('there is exactly one gem, and each one collected scores 1 and comes back elsewhere in a new colour', () => {
    forAll([seeds, speeds], (seed, speed) => {
      const { end } = play(NAME, { orientation, seed, speed }, 3000, undefined, (now, before, events) => {
        must(ofKind(now, 'gem').length === 1, 'one gem');
        if (events.length === 0) return;
        expect(events).toEqual([
          { type: 'score', score: before.score + 1, points: 1, cause: 'gem', breed: null },
        ]);
        expect(gemOf(now).colour).not.toBe(gemOf(before).colour);
        expect(Math.hypot(gemOf(now).x - playerOf(now).x, gemOf(now).y - playerOf(now).y)).toBeGreaterThan(
          120,
        );
      });
      expect(end.score).toBeGreaterThan(0);
    });
  });

  test('the run ends at exactly 20 s at any speed, and movement stops', () => {
    forAll([seeds, speeds], (seed, speed) => {
      const { end } = play(NAME, { orientation, seed, speed }, 3000);
      expect(end).toMatchObject({ tick: 2000, outcome: 'timeup', level: null, livesLeft: null });
      expect(playerOf(end)).toMatchObject({ vx: 0, vy: 0 });
    });
  });

  test.each([0.5, 3])('a gem that is left alone warns, then moves after %d s', (gemLifetime) => {
    const moves = [];
    play(NAME, { orientation, seed: 1, gemLifetime }, 300 * gemLifetime, idle, (now, before) => {
      if (gemOf(now).colour === gemOf(before).colour) return;
      expect([gemOf(before).leaving, gemOf(now).leaving]).toEqual([true, false]);
      expect([gemOf(now).x, gemOf(now).y]).not.toEqual([gemOf(before).x, gemOf(before).y]);
      moves.push(now.tick);
    });
    expect(moves).toEqual([100, 200, 300].map((ticks) => ticks * gemLifetime));
  });

  test('holding the action runs faster', () => {
    const pace = (action) => playerOf(play(NAME, { orientation }, 1, () => ({ right: true, action })).end).vx;
    expect(pace(true)).toBeGreaterThan(1.4 * pace(false));
  });

  test('wherever the player stands, the search for the furthest gem ends soon, inside the walls', () => {
    const run = newRun(rules, 1, { orientation, duration: 600 });
    const { world } = run;
    const { player, gem, luck } = world;
    const arena = arenaOf(world.field);
    const integer = luck.integer.bind(luck);
    let draws = 0;
    luck.integer = (min, max) => (must(++draws < 2000, 'the search goes on'), integer(min, max));
    world.score = 100;
    for (let across = 0; across <= 20; across++) {
      for (let down = 0; down <= 20; down++) {
        player.x = arena.x + ((arena.width - player.width) * across) / 20;
        player.y = arena.y + ((arena.height - player.height) * down) / 20;
        gem.ageInTicks = 300;
        draws = 0;
        run.step(0);
        must(draws > 0 && distanceBetween(gem, player) >= 290, 'moved far off');
        must(gem.x >= 40 && gem.x + gem.width <= world.field.width - 40, 'between the sides');
        must(gem.y >= 104 && gem.y + gem.height <= world.field.height - 32, 'between the top and the bottom');
      }
    }
  });
});
