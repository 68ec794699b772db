/** Prints how the built-in pilot, random keys and standing still with fire held score in each game. */
import { createGame, createPilot } from '../dist/headless.js';
import { Random } from '../dist/core/random.js';
import { TAGS } from './lib/entries.js';
import { randomPlayer } from './lib/random-keys.js';

const SEEDS = 30;
const MOST_TICKS = 30_000;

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
