import { expect, test } from 'vitest';
import { Buggy } from '../../src/games/moon-rover/buggy.js';
import { rules } from '../../src/games/moon-rover/rules.js';
import { createPilot } from '../../src/headless.js';
import { BITS, toButtons } from '../../src/core/buttons.js';
import { forAll, idle, newRun, ofKind, play, playerOf, seeds, speeds, touches } from './support.js';

const NAME = 'moon-rover';

/** Every hazard on the first stretches, by course distance. The buggy is kept safe and never fires, so all bombs land. */
function survey(seed, speed, stretches) {
  const run = newRun(rules, seed, { speed });
  const { world } = run;
  const hazards = new Map();
  while (world.checkpoint < stretches) {
    world.safety = 1;
    run.step(world.tick % 900 < 300 ? BITS.right : world.tick % 900 < 600 ? BITS.left : 0);
    for (const hazard of world.hazards) {
      const notice = hazard.x - world.player.x - world.player.width;
      if (!hazards.has(hazard))
        hazards.set(hazard, {
          ...hazard,
          x: hazard.distance,
          isDug: hazard.x < 800 && world.tick > 1,
          notice,
        });
    }
  }
  return [...hazards.values()].filter(({ x }) => x < stretches * 3600).sort((a, b) => a.x - b.x);
}

/** Searches every moment at which to jump, with no steering and no shooting. */
function canBeDriven(hazards, speed) {
  const buggy = new Buggy();
  const heights = [];
  do {
    buggy.drive(toButtons(heights.length ? 0 : BITS.up), 0.01 * speed);
    heights.push(buggy.y);
  } while (buggy.isAirborne);

  const stride = 2.2 * speed;
  const last = Math.ceil((hazards.at(-1).x + 200) / stride);
  const onGround = new Set([0]);
  for (let tick = 0; tick < last; tick++) {
    if (!onGround.has(tick)) continue;
    const near = hazards.filter(({ x }) => Math.abs(x - tick * stride) < 400);
    const isClear = (at, y) =>
      !near.some((hazard) =>
        touches({ x: at * stride, y, width: buggy.width, height: buggy.height }, hazard),
      );
    if (isClear(tick + 1, buggy.y)) onGround.add(tick + 1);
    if (heights.every((y, i) => isClear(tick + 1 + i, y))) onGround.add(tick + heights.length);
  }
  return onGround.has(last);
}

test('a search finds a way over every stretch, dug craters included', () => {
  let dugCount = 0;
  forAll(
    [seeds, speeds],
    (seed, speed) => {
      const hazards = survey(seed, speed, speed < 1 ? 4 : 14);
      expect(canBeDriven(hazards, speed)).toBe(true);
      for (const { notice } of hazards.filter(({ isDug }) => isDug)) {
        dugCount++;
        expect(notice).toBeGreaterThan(231);
      }
    },
    15,
  );
  expect(dugCount).toBeGreaterThan(15);
});

test('that search fails on a gap longer than a jump, and where there is no room to land', () => {
  const pit = (x, width) => ({ x, y: 438, width, height: 34 });
  expect(canBeDriven([pit(500, 72)], 1)).toBe(true);
  expect(canBeDriven([pit(500, 240)], 1)).toBe(false);
  expect(canBeDriven([pit(500, 72), pit(620, 72)], 1)).toBe(false);
});

test('Space fires forward and upward at once', () => {
  const missiles = ofKind(play(NAME, {}, 1, () => ({ action: true })).end, 'missile');
  expect(missiles.map(({ vx, vy }) => [Math.sign(vx), Math.sign(vy)])).toEqual([
    [1, 0],
    [0, -1],
  ]);
});

test('a crash resumes at the last checkpoint, and what was cleared does not score again', () => {
  const pilot = play(NAME, { seed: 3, lives: 99 }, 2600);
  const { game } = pilot;
  expect(game.snapshot()).toMatchObject({ checkpoint: 'B', level: 2 });
  const furthest = game.snapshot().distance;
  while (!game.step().some(({ type }) => type === 'crash'));
  const { score } = game.snapshot();
  while (game.snapshot().distance >= furthest) game.step();
  expect(game.snapshot().distance).toBeCloseTo(3600);
  expect(playerOf(game.snapshot()).airborne).toBe(false);

  const steer = createPilot(NAME);
  while (game.snapshot().distance < furthest - 200 && game.tick < 9000)
    game.step({ ...steer(game.snapshot()), action: false });
  expect(game.snapshot().distance).toBeGreaterThan(furthest - 200);
  expect(game.snapshot().score).toBe(score);
});

test('three crashes end the run', () => {
  const { events, end } = play(NAME, { seed: 1 }, 9000, idle);
  expect(events.map(({ livesLeft }) => livesLeft)).toEqual([2, 1, 0]);
  expect(end.outcome).toBe('lost');
});
