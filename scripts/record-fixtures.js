/**
 * Adds recorded runs for every rules revision that has none. It never changes a run that is already there:
 * those are the promise that a released replay keeps its result.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { catalogue } from '../dist/catalogue.js';
import { createGame, createPilot } from '../dist/headless.js';

const FILE = 'tests/fixtures/replays.json';
const OWN_OPTIONS = {
  'scroll-shooter': { lives: 3, hitbox: 1, obstacleRate: 0.5, enemies: 12 },
  'block-tank': { lives: 3, startLevel: 9 },
  'star-raid': { lives: 9, duration: 100 },
  'gem-rush': { duration: 45, gemLifetime: 0.8 },
  'moon-rover': { lives: 6 },
};

/** The pilot plays, then lets go of the controls, so that a run holds both good play and crashes. */
function record(name, options, { pilotTicks, speedChange }) {
  const game = createGame(name, options);
  const pilot = createPilot(name);
  while (!game.over && game.tick < pilotTicks + 4000) {
    if (speedChange && game.tick === 700) game.setOptions({ speed: speedChange });
    game.step(game.tick < pilotTicks ? pilot(game.snapshot()) : { action: game.tick % 300 < 50 });
  }
  game.stop();
  return {
    game: name,
    revision: catalogue[name].rules.revision,
    replay: game.replay(),
    snapshot: game.snapshot(),
  };
}

const fixtures = existsSync(FILE) ? JSON.parse(readFileSync(FILE, 'utf8')) : [];
for (const [name, { rules }] of Object.entries(catalogue)) {
  if (fixtures.some(({ game, revision }) => game === name && revision === rules.revision)) continue;
  fixtures.push(
    record(name, { seed: 'defaults' }, { pilotTicks: 10_000 }),
    record(
      name,
      { seed: 'règles 日本', speed: 0.7, ...OWN_OPTIONS[name] },
      { pilotTicks: 6000, speedChange: 3.3 },
    ),
    record(name, { seed: 3, speed: 1.37, targetScore: name === 'gem-rush' ? 10 : 100 }, { pilotTicks: 6000 }),
  );
}
writeFileSync(FILE, `[\n${fixtures.map((fixture) => JSON.stringify(fixture)).join(',\n')}\n]\n`);
