/**
 * Prints how each kind of player scores in each game and orientation, and fails if one of a game's checks does.
 * The arguments are games' names; with none it plays them all.
 */
import { createGame, createPilot } from '../dist/headless.js';
import { toButtons } from '../dist/core/buttons.js';
import * as classes from '../dist/elements.js';
import * as controls from '../dist/input/controls.js';
import { Random } from '../dist/core/random.js';
import { Run } from '../dist/core/run.js';
import { catalogue } from '../dist/games/rules.js';
import { checkFairness } from '../tests/support/shooter-fairness.js';
import { className, TAGS } from './lib/entries.js';
import { randomPlayer } from './lib/random-keys.js';
import { pointerPilot } from './lib/thumb.js';

const MOST_TICKS = 30_000;
/** One hit ends the tank's run at any level, so its scores scatter and a median needs more runs. */
const FEWEST_SEEDS = { 'block-tank': 120 };

/**
 * The table's columns. `make({ name, orientation, seed })` returns a function from a snapshot to an input. One
 * that `isBlind` gets only `{ tick }`, which is far cheaper.
 */
const PLAYERS = {
  pilot: { seeds: 30, make: ({ name }) => createPilot(name) },
  'one thumb': {
    seeds: 30,
    make: ({ name, orientation }) =>
      pointerPilot({ ...controls, toButtons }, classes[className(name)].game, orientation, createPilot(name)),
  },
  'random keys': { seeds: 300, isBlind: true, make: ({ seed }) => randomPlayer(new Random(`keys ${seed}`)) },
  'still, firing': { seeds: 300, isBlind: true, make: () => () => ({ action: true }) },
};

/** By game: a function of `begin(seed, options)` that returns `{ check, found, passes }` for each check. */
const CHECKS = { 'scroll-shooter': checkFairness };

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

function measure({ name, orientation }, { seeds, isBlind, make }) {
  const ends = Array.from({ length: Math.max(seeds, FEWEST_SEEDS[name] ?? 0) }, (_, seed) => {
    const game = createGame(name, { seed, orientation });
    const player = make({ name, orientation, seed });
    while (!game.over && game.tick < MOST_TICKS)
      game.step(player(isBlind ? { tick: game.tick } : game.snapshot()));
    return game.snapshot();
  });
  return `${median(ends.map(({ score }) => score))} in ${Math.round(median(ends.map(({ tick }) => tick)) / 100)} s`;
}

function scoresOf(field) {
  const scores = Object.entries(PLAYERS).map(([heading, player]) => [heading, measure(field, player)]);
  return { ...field, ...Object.fromEntries(scores) };
}

function checksOf({ name, orientation }) {
  const begin = (seed, options) =>
    new Run(catalogue[name], { seed: String(seed), options: { ...options, orientation } });
  return (CHECKS[name]?.(begin) ?? []).map((result) => ({ name, orientation, ...result }));
}

const names = process.argv.length > 2 ? process.argv.slice(2) : TAGS;
const unknown = names.find((name) => !TAGS.includes(name));
if (unknown !== undefined) {
  console.error(`There is no game "${unknown}": expected one of ${TAGS.join(', ')}.`);
  process.exit(1);
}

const fields = names.flatMap((name) =>
  (catalogue[name].portraitField ? ['landscape', 'portrait'] : ['landscape']).map((orientation) => ({
    name,
    orientation,
  })),
);
console.table(fields.map(scoresOf));

const checks = fields.flatMap(checksOf);
if (checks.length > 0) console.table(checks);
if (checks.some(({ passes }) => !passes)) process.exitCode = 1;
