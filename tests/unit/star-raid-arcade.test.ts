import { describe, expect, test } from 'vitest';
import { pointerPilot } from '../../scripts/lib/thumb.js';
import { BITS, toButtons } from '../../src/core/buttons.js';
import { camelCase } from '../../src/core/options.js';
import { StarRaid } from '../../src/games/star-raid/element.js';
import { labels as arcadeLabels } from '../../src/games/star-raid/arcade/labels.js';
import { labels as classicLabels } from '../../src/games/star-raid/labels.js';
import { catalogue } from '../../src/games/rules.js';
import { createPilot, verifyReplay } from '../../src/headless.js';
import * as controls from '../../src/input/controls.js';
import { pictureName } from '../../src/render/sprite.js';
import { bestBlindPlayer, median } from '../support/blind-players.js';
import { must, newRun, play } from './support.js';

const NAME = 'star-raid';
const mode = 'arcade';
const begin = (seed, options = {}) => newRun(catalogue[NAME], seed, { mode, ...options });

/** Four waves in which nothing is shot or touched, so that every enemy does all that it can. */
function watchUntouched(seed, watch) {
  const run = begin(seed, { speed: 2, duration: 150 });
  while (!run.world.outcome) {
    run.world.safety = 1;
    run.step(0);
    watch(run.world);
  }
}

describe('a run by the pilot', () => {
  const firstSeen = new Map();
  const { game, events, end } = play(NAME, { seed: 1, mode }, 30_000, undefined, ({ bodies, tick }) => {
    for (const { kind, breed } of bodies) {
      const name = breed ? `${kind}-${breed}` : kind;
      if (!firstSeen.has(name)) firstSeen.set(name, tick);
    }
  });

  test('keeps meeting new things, with a boss in the first minute', () => {
    const late = [...firstSeen].filter(([name, tick]) => name.startsWith('enemy') && tick > 1000);
    expect(late).toHaveLength(6);
    expect(firstSeen.get('boss-carrier')).toBeLessThan(6000);
    expect([...firstSeen.keys()].filter((name) => name.startsWith('pickup'))).toHaveLength(4);
  });

  test('fells all four carriers, and wins', () => {
    expect(events.filter(({ cause, breed }) => cause === 'boss' && breed === 'core')).toHaveLength(4);
    expect(end).toMatchObject({ outcome: 'won', level: 4 });
  });

  test('verifies, and not as classic', () => {
    const replay = game.replay();
    expect(verifyReplay(replay, { options: { mode } })).toMatchObject({ valid: true, score: end.score });
    expect(verifyReplay(replay, { options: {} }).valid).toBe(false);
  });

  test('has a picture for every body', () => {
    const names = StarRaid.game.modes.arcade.pictures({}).map(pictureName);
    for (const name of firstSeen.keys()) expect(names).toContain(name.replace('bullet-', ''));
  });
});

describe('fairness', () => {
  test('every attack follows a warning of 0.7 s or more, and none comes in the first 20 s', () => {
    const warnedAt = new Map();
    const attackers = new Set();
    let known = new Set();
    watchUntouched(1, ({ enemies, bullets, flown }) => {
      const struck = [...warnedAt].filter(([enemy]) => enemy.warning === 0);
      for (const [enemy, since] of struck) {
        must(flown - since > 0.69, `a hasty ${enemy.breed}`);
        attackers.add(enemy.breed);
        warnedAt.delete(enemy);
      }
      must(struck.length > 0 || bullets.every((bullet) => known.has(bullet)), 'a shot with no warning');
      known = new Set(bullets);
      for (const enemy of enemies) if (enemy.warning > 0 && !warnedAt.has(enemy)) warnedAt.set(enemy, flown);
      must(flown > 20 || warnedAt.size === 0, 'an early attack');
    });
    expect([...attackers].sort().join(' ')).toBe('cannon comet dart gunship hangar lancer mine turret');
  });

  test.each([2, 3, 4])('each new enemy comes into an empty sky, on seed %i', (seed) => {
    const met = new Set(['leader', 'dart']);
    watchUntouched(seed, ({ enemies }) => {
      const newcomer = enemies.find(
        ({ kind, breed }) => !met.has(breed) && (kind === 'enemy' || breed === 'carrier'),
      );
      if (!newcomer) return;
      met.add(newcomer.breed);
      expect(enemies.filter(({ age }) => age > newcomer.age)).toEqual([]);
    });
    expect(met.size).toBe(9);
  });

  test('a beginner who only holds fire outlives the first 20 s', () => {
    for (let seed = 0; seed < 30; seed++) {
      const run = begin(seed, { duration: 20 });
      while (!run.world.outcome) run.step(BITS.action);
      expect(run.world.outcome).toBe('won');
    }
  });

  test('a seed brings the same leaders however it is played', () => {
    const [unarmed, armed] = [0, BITS.action].map((input) => {
      const run = begin(5, { lives: 99, speed: 4, duration: 40 });
      const rows = [];
      while (!run.world.outcome) {
        run.step(input);
        for (const { breed, age, y } of run.world.enemies) if (breed === 'leader' && age < 0.05) rows.push(y);
      }
      return rows;
    });
    expect(armed.length).toBeGreaterThan(20);
    expect(armed).toEqual(unarmed);
  });
});

test('nothing piles up in a long run', () => {
  const run = begin(6, { speed: 4 });
  while (!run.world.outcome) {
    run.world.safety = 1;
    run.step(0);
    must(run.world.others().length < 200, 'too many bodies');
  }
});

test('portrait changes no play', () => {
  const [wide, tall] = ['landscape', 'portrait'].map(
    (orientation) => play(NAME, { seed: 7, mode, orientation }, 1000).end,
  );
  expect(tall).toEqual(wide);
  expect(wide.score).toBeGreaterThan(0);
});

test('the pilot scores four times the best blind input, and a thumb 80% of the pilot', () => {
  const duration = 75;
  const scoreOf = (makePlayer) =>
    median([0, 1, 2].map((seed) => play(NAME, { seed, mode, duration }, 7500, makePlayer()).end.score));
  const piloted = scoreOf(() => createPilot(NAME));
  const blind = bestBlindPlayer((seed) => begin(seed, { duration }), { seeds: 3, mostTicks: 7500 });
  const byThumb = scoreOf(() =>
    pointerPilot({ ...controls, toButtons }, StarRaid.game.modes.arcade, 'portrait', createPilot(NAME)),
  );
  expect(piloted).toBeGreaterThanOrEqual(4 * blind.score);
  expect(byThumb).toBeGreaterThanOrEqual(0.8 * piloted);
});

test.each(['en', 'de', 'es', 'fr', 'ja'])('all that the help shows has a label in %s', (language) => {
  const tables = {
    classic: classicLabels[language],
    arcade: { ...classicLabels[language], ...arcadeLabels[language] },
  };
  for (const [name, labels] of Object.entries(tables))
    for (const sprite of StarRaid.game.modes[name].pictures({}).filter(({ role }) => role))
      expect(labels).toHaveProperty(camelCase(pictureName(sprite)));
  expect(Object.keys(arcadeLabels[language])).toEqual(Object.keys(arcadeLabels.en));
});
