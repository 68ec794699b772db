/**
 * Prints how the built-in pilot, random keys and standing still with fire held score in each game. It fails if
 * the shooter favours a side, or lets a held input win.
 */
import { createGame, createPilot } from '../dist/headless.js';
import { Random } from '../dist/core/random.js';
import { Run } from '../dist/core/run.js';
import { catalogue } from '../dist/games/rules.js';
import * as fairness from '../tests/support/shooter-fairness.js';
import { TAGS } from './lib/entries.js';
import { randomPlayer } from './lib/random-keys.js';

const SEEDS = 30;
const MOST_TICKS = 30_000;
const HELD_SEEDS = 3000;

const randomKeys = (seed) => randomPlayer(new Random(`keys ${seed}`));

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

function measure(name, makePlayer) {
  const ends = Array.from({ length: SEEDS }, (_, seed) => {
    const game = createGame(name, { seed });
    const player = makePlayer(seed);
    while (!game.over && game.tick < MOST_TICKS) game.step(player(game.snapshot()));
    return game.snapshot();
  });
  return `${median(ends.map(({ score }) => score))} in ${Math.round(median(ends.map(({ tick }) => tick)) / 100)} s`;
}

const rows = TAGS.map((name) => ({
  game: name,
  pilot: measure(name, () => createPilot(name)),
  'random keys': measure(name, randomKeys),
  'still, firing': measure(name, () => () => ({ action: true })),
}));
console.table(rows);

function checkShooter() {
  const begin = (seed, options) => new Run(catalogue['scroll-shooter'], { seed: String(seed), options });
  const mirrors = [0.6, 1].flatMap((hitbox) =>
    Object.entries(fairness.STRETCHES).map(([name, stretch]) => {
      const shares = fairness.columnShares(begin, { hitbox }, stretch);
      const gap = fairness.mirrorGap(shares);
      return {
        check: `mirror columns, hit box ${hitbox}, ${name}`,
        found: `${gap.toFixed(1)} apart: ${shares.map((share) => share.toFixed(1)).join(' ')}`,
        passes: gap < fairness.WIDEST_MIRROR_GAP,
      };
    }),
  );
  const [{ held, wins, share }] = fairness.heldInputWins(begin, {}, HELD_SEEDS);
  const found = `${held} wins ${wins} of ${HELD_SEEDS}`;
  return [...mirrors, { check: 'best held input', found, passes: share <= fairness.MOST_HELD_WINS }];
}

const checks = checkShooter();
console.table(checks);
if (checks.some(({ passes }) => !passes)) process.exitCode = 1;
