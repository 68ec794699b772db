import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clearSide } from '../../src/games/scroll-shooter/audio-cues.js';
import { rules } from '../../src/games/scroll-shooter/rules.js';
import { EVEN_HANDED } from '../../src/games/scroll-shooter/side-rule.js';
import { Terrain } from '../../src/games/scroll-shooter/terrain.js';
import { createGame } from '../../src/headless.js';
import { BITS } from '../../src/core/buttons.js';
import { Random } from '../../src/core/random.js';
import { forAll, idle, must, newRun, ofKind, play, playerOf, randomKeys, seeds } from './support.js';

const NAME = 'scroll-shooter';
/** `startY` is the player's centre, and `firstRowTop` where the course begins, both at tick 0. */
const FIELDS = {
  landscape: { columns: [0, 1, 2, 3, 4, 5, 6], rowCount: 7, startY: 530, firstRowTop: -200 },
  portrait: { columns: [0, 1, 2, 3, 4], rowCount: 9, startY: 630, firstRowTop: -100 },
};
const ORIENTATIONS = Object.keys(FIELDS);
const isSet = (row, column) => ((row >> column) & 1) === 1;

/** The rows that a real run makes, read from its snapshots, in the order in which they arrive. */
function rowsOfRun(options, count) {
  const game = createGame(NAME, { ...options, lives: 99, enemies: 0, obstacleRamp: 0 });
  const step = 1.5 * options.speed;
  const { firstRowTop } = FIELDS[options.orientation];
  const rows = [];
  while (rows.length < count) {
    game.step();
    if (firstRowTop + game.tick * step < (rows.length - 0.5) * 100) continue;
    rows.push(
      ofKind(game.snapshot(), 'obstacle')
        .filter(({ y }) => y < 0)
        .reduce((row, { x }) => row | (1 << (x / 100)), 0),
    );
  }
  expect(game.over).toBe(false);
  return rows;
}

/** Follows every x that left and right alone can reach, tick by tick. It knows nothing of the lane. */
function hasWayThrough(orientation, rows, speed, hitbox) {
  const { columns, startY, firstRowTop } = FIELDS[orientation];
  const startX = 50 * columns.length;
  const half = 50 * hitbox;
  const stride = 2 * speed;
  const reach = Math.floor((startX - 50) / stride);
  let alive = new Uint8Array(2 * reach + 1);
  alive[reach] = 1;
  for (let scrolled = 0; scrolled < (rows.length + 5) * 100; scrolled += 1.5 * speed) {
    let blocked = 0;
    for (
      let n = Math.max(0, Math.floor(scrolled / 100) - 10);
      n < Math.min(rows.length, scrolled / 100);
      n++
    ) {
      const top = firstRowTop + scrolled - n * 100;
      if (top < startY + half && top + 100 > startY - half) blocked |= rows[n];
    }
    const previous = alive;
    alive = previous.map((isAlive, i) => {
      const x = startX + (i - reach) * stride;
      const hits =
        isSet(blocked, Math.floor((x - half) / 100)) || isSet(blocked, Math.ceil((x + half) / 100) - 1);
      return (isAlive || previous[i - 1] || previous[i + 1]) && !hits ? 1 : 0;
    });
    if (!alive.includes(1)) return false;
  }
  return true;
}

function terrainRows(orientation, seed, rate, laneWidth, count) {
  const columns = FIELDS[orientation].columns.length;
  const terrain = new Terrain(new Random(String(seed)), { columns, laneWidth, sideRule: EVEN_HANDED });
  return Array.from({ length: count }, () => terrain.nextRow(rate));
}

describe.each(ORIENTATIONS)('the way through in %s', (orientation) => {
  const { columns } = FIELDS[orientation];

  for (const obstacleRate of [0.2, 0.35, 0.6]) {
    test.each([0.3, 0.6, 0.8, 0.81, 1])(
      `exists at rate ${obstacleRate} and hit box %d, at every speed`,
      (hitbox) => {
        for (const speed of [0.25, 1, 2.3, 4]) {
          forAll(
            [seeds],
            (seed) => {
              const rows = rowsOfRun({ orientation, seed, speed, obstacleRate, hitbox }, speed < 1 ? 25 : 80);
              expect(rows.some(Boolean)).toBe(true);
              expect(hasWayThrough(orientation, rows, speed, hitbox)).toBe(true);
            },
            speed < 1 ? 2 : 10,
          );
        }
      },
    );
  }

  test('is missing when tiles are placed independently', () => {
    const walled = Array.from({ length: 20 }, (_, seed) => {
      const random = new Random(`independent ${seed}`);
      const rows = Array.from({ length: 270 }, () =>
        columns.reduce((row, column) => row | (Number(random.chance(0.35)) << column), 0),
      );
      return !hasWayThrough(orientation, rows, 4, 0.6);
    });
    expect(walled).not.toContain(false);
  });

  test('wanders, so no column stays clear', () => {
    forAll(
      [seeds, fc.constantFrom(0.2, 0.6), fc.constantFrom(1, 2)],
      (seed, rate, width) => {
        expect(terrainRows(orientation, seed, rate, width, 90).reduce((all, row) => all | row)).toBe(
          (1 << columns.length) - 1,
        );
      },
      200,
    );
  });

  test('has no dead end deeper than the player can see', () => {
    const lasts = (rows, from, column, depth) => {
      let places = [column];
      for (let n = from; n < from + depth; n++) {
        const isOpen = (place) => !isSet(rows[n] | rows[n + 1], place);
        places = columns.filter(
          (place) => isOpen(place) && places.some((was) => isOpen(was) && Math.abs(was - place) <= 1),
        );
      }
      return places.length > 0;
    };
    forAll([seeds, fc.constantFrom(0.2, 0.35, 0.6)], (seed, rate) => {
      for (const width of [1, 2]) {
        const rows = terrainRows(orientation, seed, rate, width, 200);
        const traps = rows
          .slice(0, 170)
          .flatMap((_, n) =>
            columns.filter((column) => lasts(rows, n, column, 4) && !lasts(rows, n, column, 25)),
          );
        expect(traps).toEqual([]);
      }
    });
  });

  test('can be followed by the audio cues alone, a fifth of a second late', () => {
    forAll([seeds, fc.constantFrom(0.2, 0.6)], (seed, obstacleRate) => {
      const run = newRun(rules, seed, { orientation, obstacleRate });
      const heard = Array(20).fill(0);
      while (run.world.tick < 9000 && !run.world.outcome) {
        heard.push(clearSide(run.world));
        run.step([BITS.left, 0, BITS.right][heard.shift() + 1]);
      }
      expect(run.world.outcome).toBeNull();
    });
  });
});

describe.each(ORIENTATIONS)('the obstacle rate in %s', (orientation) => {
  const { columns, rowCount } = FIELDS[orientation];

  test.each([0, 0.05, 0.2, 0.35, 0.6])('%d is the share of 1,000 rows, to within 1.5 points', (rate) => {
    forAll([seeds, fc.constantFrom(1, 2)], (seed, width) => {
      const count = terrainRows(orientation, seed, rate, width, 1000).flatMap((row) =>
        columns.filter((column) => isSet(row, column)),
      ).length;
      // Beside a wide lane, five columns have room for only half of their tiles.
      const share = orientation === 'portrait' && width === 2 ? Math.min(rate, 0.5) : rate;
      expect(Math.abs(count / (1000 * columns.length) - share)).toBeLessThan(rate ? 0.015 : 1e-9);
    });
  });

  const levelTicks = (options) =>
    play(NAME, { orientation, seed: 1, lives: 99, ...options }, 12_500, idle)
      .events.filter(({ type }) => type === 'level')
      .map(({ tick }) => tick);

  test('steps at 30, 60 and 90 real seconds, and the field follows', () => {
    expect(levelTicks({})).toEqual([3000, 6000, 9000]);
    expect(levelTicks({ speed: 2 })).toEqual([3000, 6000, 9000]);
    const shares = [0, 0, 0, 0];
    play(NAME, { orientation, seed: 1, lives: 99 }, 11_999, idle, (now) => {
      if (now.tick % 3000 >= 500)
        shares[Math.floor(now.tick / 3000)] +=
          ofKind(now, 'obstacle').length / (columns.length * rowCount) / 2500;
    });
    [0.2, 0.25, 0.3, 0.35].forEach((rate, step) => expect(Math.abs(shares[step] - rate)).toBeLessThan(0.015));
  });

  test('makes a level only of a step that raises it', () => {
    expect(levelTicks({ obstacleRate: 0.55 })).toEqual([3000]);
    expect(levelTicks({ obstacleRate: 0 })).toEqual([]);
    expect(levelTicks({ obstacleRamp: 0 })).toEqual([]);
  });
});

test('the terrain does not depend on the inputs', () => {
  const field = (player) => ofKind(play(NAME, { seed: 5, lives: 99 }, 4000, player).end, 'obstacle');
  expect(field(randomKeys(1))).toEqual(field(idle));
});

test('the player moves at 200 px/s in all eight directions', () => {
  for (const across of [{}, { left: true }, { right: true }]) {
    for (const down of [{}, { up: true }, { down: true }]) {
      const input = { ...across, ...down };
      const { vx, vy } = playerOf(play(NAME, {}, 1, () => input).end);
      expect(Math.hypot(vx, vy)).toBeCloseTo(Object.keys(input).length ? 200 : 0);
    }
  }
});

test('enemies keep their number and the top three rows, enter from both sides, and do no harm', () => {
  const directions = new Set();
  const { end } = play(
    NAME,
    { seed: 1, enemies: 20, obstacleRate: 0 },
    2000,
    () => ({ up: true }),
    (now) => {
      const enemies = ofKind(now, 'enemy');
      must(
        enemies.length === 20 && enemies.every(({ y, height }) => y >= 0 && y + height <= 300),
        'twenty, at the top',
      );
      for (const { vx } of enemies) directions.add(Math.sign(vx));
    },
  );
  expect([...directions].sort()).toEqual([-1, 1]);
  expect(end.outcome).toBeNull();
});

test('a hit scores 10, and an obstacle stops a missile', () => {
  const { events } = play(
    NAME,
    { seed: 1, lives: 99, speed: 4, obstacleRate: 0.5, enemies: 30 },
    2000,
    () => ({ action: true }),
    (now) => {
      const obstacles = ofKind(now, 'obstacle');
      const isInside = (a, b) =>
        a.x < b.x + 100 && b.x < a.x + a.width && a.y < b.y + 99.99 && b.y + 0.01 < a.y + a.height;
      must(
        !ofKind(now, 'missile').some((missile) => obstacles.some((obstacle) => isInside(missile, obstacle))),
        'no missile in an obstacle',
      );
    },
  );
  expect(new Set(events.filter(({ type }) => type === 'score').map(({ points }) => points))).toEqual(
    new Set([10]),
  );
});

test('a crash with a life to spare gives time to cross the field, and the last one stops the scroll', () => {
  const { events, end } = play(NAME, { seed: 1, lives: 2, obstacleRate: 0.6 }, 6000, idle);
  const [first, last] = events.filter(({ type }) => type === 'crash');
  expect([first, last]).toMatchObject([{ cause: 'obstacle', livesLeft: 1 }, { livesLeft: 0 }]);
  expect(last.tick - first.tick).toBeGreaterThan(300);
  expect(end.outcome).toBe('lost');
  expect(ofKind(end, 'obstacle')[0].vy).toBe(0);
});

test.each(
  ORIENTATIONS.flatMap((orientation) =>
    [{}, { obstacleRate: 0.6 }, { hitbox: 1 }, { speed: 4, hitbox: 0.8 }].map((options) => ({
      orientation,
      ...options,
    })),
  ),
)('the pilot lasts two minutes with %j', (options) => {
  forAll([seeds], (seed) => expect(play(NAME, { seed, ...options }, 12_000).end.outcome).toBeNull(), 3);
});
