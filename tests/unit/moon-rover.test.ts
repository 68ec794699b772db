import { describe, expect, test } from 'vitest';
import { followDepartures } from '../../src/games/moon-rover/art/departures.js';
import { portraitView } from '../../src/games/moon-rover/art/view.js';
import { Buggy } from '../../src/games/moon-rover/buggy.js';
import { rules } from '../../src/games/moon-rover/rules.js';
import { createPilot } from '../../src/headless.js';
import { BITS, toButtons } from '../../src/core/buttons.js';
import { forAll, idle, must, newRun, ofKind, play, playerOf, seeds, speeds, touches } from './support.js';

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

describe('the portrait view', () => {
  const right = portraitView.x + portraitView.width;
  const isInView = ({ x, width }) => x >= portraitView.x && x + width <= right;
  const driven = (input) => playerOf(play(NAME, { seed: 1 }, 150, () => input).end);

  test('shows all of the buggy, and at least 260 px of road ahead of it', () => {
    const [back, front] = [driven({ left: true }), driven({ right: true })];
    expect([back.x, front.x]).toEqual([50, 340]);
    // The chassis is drawn 18 px wider than its body on each side.
    expect(back.x - 18).toBeGreaterThanOrEqual(portraitView.x);
    expect(right - front.x - front.width).toBeGreaterThanOrEqual(260);
  });

  test('leaves three quarters of a second to think before the jump over the widest crater or the tallest rock', () => {
    const front = driven({ right: true });
    const x = right - front.x - 0.75 * 220;
    expect(canBeDriven([{ x, y: 438, width: 72, height: 34 }], 1)).toBe(true);
    expect(canBeDriven([{ x, y: 394, width: 34, height: 46 }], 1)).toBe(true);
  });

  test('shows every hazard 1.1 s before it reaches the foremost buggy, and every bomb from its saucer down', () => {
    const counts = { dug: 0, bombs: 0 };
    forAll(
      [seeds],
      (seed) => {
        const run = newRun(rules, seed);
        const { world } = run;
        const seenAt = new Map();
        while (world.checkpoint < 10) {
          world.safety = 1;
          const known = world.hazards.length;
          run.step(BITS.right);
          if (world.hazards.length === known + 1) counts.dug++;
          for (const body of [...world.hazards, ...world.bombs]) {
            if (body.x < right && !seenAt.has(body)) {
              seenAt.set(body, world.tick);
              if (body.kind === 'bullet') counts.bombs++;
            }
            const arrives =
              body.kind === 'bullet'
                ? touches(body, world.player)
                : body.x < world.player.x + world.player.width;
            must(!arrives || world.tick - seenAt.get(body) >= 110, `a ${body.kind} came unseen`);
          }
          must(
            world.bombs.every((bomb) => bomb.digs || isInView(bomb)),
            'a bomb is out of view',
          );
          must(
            world.saucers.every((saucer) => saucer.reload > 0.5 || isInView(saucer)),
            'a saucer aims from out of view',
          );
        }
      },
      6,
    );
    expect(counts.dug).toBeGreaterThan(5);
    expect(counts.bombs).toBeGreaterThan(100);
  });

  test('carries on each shot and saucer that leaves the top of the field, until it is out of view', () => {
    const run = newRun(rules, 1);
    const { world } = run;
    const ends = { missileImage: [], enemyImage: [] };
    const tick = followDepartures(world, {
      play: ({ image }, { y, vy, seconds }) => ends[image].push(y + vy * seconds),
    });
    while (world.tick < 2500) {
      world.safety = 1;
      run.step(world.tick < 100 ? BITS.action : 0);
      tick();
    }
    expect([ends.missileImage.length, ends.enemyImage.length]).toEqual([3, 1]);
    for (const y of Object.values(ends).flat()) expect(y).toBeLessThan(portraitView.y - 16);
  });
});
