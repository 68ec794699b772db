/** What scripts/record-fixtures.js plays for tests/fixtures/traces.json. To add a run, add a plan with a new name. */
import { checkpoints, fieldsOf } from './trace.js';

/**
 * By game and name: `[player, most ticks, options, changes of options by tick]`. The name is the seed, unless
 * the options hold one. A run that is named by a number was picked because it meets a rare boundary.
 */
export const TRACE_PLANS = {
  'scroll-shooter': {
    defaults: ['pilot', 13_000, {}],
    crowded: [
      'random',
      6000,
      { lives: 99, enemies: 30, speed: 2.3, obstacleRate: 0.1 },
      { 2000: { enemies: 0 }, 2500: { enemies: 9, obstacleRate: 0 }, 3500: { obstacleRate: 0.03 } },
    ],
    dense: ['random', 10_000, { lives: 99, speed: 3.1, obstacleRate: 0.55, hitbox: 0.81 }],
    'one lane': ['mixed', 3000, { lives: 3, speed: 1.7, hitbox: 0.8 }],
    'odd hitbox': ['pilot', 3000, { hitbox: 0.33333, targetScore: 50, speed: 0.9 }],
    portrait: ['pilot', 7000, { orientation: 'portrait' }],
    'portrait, crowded': ['random', 4000, { orientation: 'portrait', lives: 99, enemies: 30, speed: 2.3 }],
    'portrait, dense': [
      'mixed',
      5000,
      { orientation: 'portrait', lives: 99, speed: 3.1, obstacleRate: 0.6, hitbox: 0.81 },
      { 3500: { obstacleRate: 0.1 } },
    ],
  },
  'block-tank': {
    defaults: ['pilot', 4000, {}],
    // An enemy's first reload outlasts its arrival.
    1: ['mixed', 4000, { speed: 0.25, lives: 99, startLevel: 20 }],
    // An enemy finds a place at its last try in a tick, and another finds none.
    8028438: ['sentry', 300, { speed: 4, lives: 99, startLevel: 20 }],
    912256702: ['sentry', 300, { speed: 4, lives: 99, startLevel: 20 }],
    climb: ['pilot', 14_000, { lives: 99, speed: 3.7 }],
    brawl: ['mixed', 6000, { lives: 99, startLevel: 17, speed: 1.9 }],
    lost: ['random', 4000, { lives: 3, startLevel: 5 }, { 1000: { speed: 2.6 } }],
    portrait: ['pilot', 4000, { orientation: 'portrait' }],
    'portrait brawl': ['mixed', 6000, { orientation: 'portrait', lives: 99, startLevel: 14, speed: 2.3 }],
  },
  'star-raid': {
    // The third formation is of moths.
    4: ['random', 1000, { speed: 4, lives: 9 }],
    survival: ['pilot', 36_000, { lives: 99, duration: 360 }],
    reckless: ['random', 14_000, { lives: 99, speed: 2.9, duration: 133.337 }],
    lost: ['mixed', 6000, { lives: 2, speed: 0.83 }, { 1500: { speed: 3.3 } }],
  },
  'gem-rush': {
    defaults: ['pilot', 2000, {}],
    long: ['mixed', 20_000, { duration: 200, speed: 2.7 }, { 15_000: { gemLifetime: 0.73 } }],
    'cut short': ['pilot', 1000, {}, { 800: { duration: 5 } }],
    'first gem': ['pilot', 1000, { targetScore: 1 }],
    portrait: ['pilot', 2000, { orientation: 'portrait' }],
    'portrait long': ['mixed', 10_000, { orientation: 'portrait', duration: 100, speed: 2.7 }],
  },
  'moon-rover': {
    // A bomb digs in the second stretch.
    2: ['unarmed', 1500, { lives: 99, speed: 3 }],
    // A jump is asked for just too early.
    15: ['random', 3000, { lives: 99 }],
    'past Z': ['pilot', 20_000, { lives: 99, speed: 4 }],
    peaceful: ['unarmed', 14_000, { lives: 99, speed: 1.9 }],
    reckless: ['mixed', 14_000, { lives: 99, speed: 1.3 }],
    lost: ['random', 6000, {}, { 500: { speed: 0.61 } }],
  },
};

/** Holds any of the 32 inputs for a tap or for longer, the same way for the same text. */
function randomKeys(text) {
  let state = [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 0x7ffffffe, 7) + 1;
  const below = (limit) => (state = (state * 48271) % 0x7fffffff) % limit;
  let bits = 0;
  let ticksLeft = 0;
  return () => {
    if (ticksLeft-- === 0) [bits, ticksLeft] = [below(32), below(below(3) ? 25 : 150)];
    return { left: bits & 1, right: bits & 2, up: bits & 4, down: bits & 8, action: bits & 16 };
  };
}

const PLAYERS = {
  pilot: (pilot) => pilot,
  unarmed: (pilot) => (snapshot) => ({ ...pilot(snapshot), action: false }),
  /** Drives the tank to the middle, where it leaves enemies the least room to appear, and fires all round. */
  sentry:
    () =>
    ({ tick }) =>
      tick < 26 ? { up: true } : { [['up', 'right', 'down', 'left'][(tick / 9) % 4]]: true, action: true },
  random: (_, keys) => keys,
  mixed: (pilot, keys) => (snapshot) => (snapshot.tick % 900 < 650 ? pilot(snapshot) : keys()),
};

/** Plays a plan with a build's headless entry, and returns the fixture. */
export function recordTrace(headless, gameName, name, [playerName, ticks, options, changes = {}]) {
  const game = headless.createGame(gameName, { seed: name, ...options });
  const player = PLAYERS[playerName](headless.createPilot(gameName), randomKeys(name));
  const frames = [{ snapshot: game.snapshot(), events: [] }];
  while (!game.over && game.tick < ticks) {
    if (changes[game.tick]) game.setOptions(changes[game.tick]);
    const events = game.step(player(frames.at(-1).snapshot));
    frames.push({ snapshot: game.snapshot(), events });
  }
  game.stop();
  const replay = game.replay();
  const fields = fieldsOf(frames);
  const digests = [...checkpoints(frames, fields)].map(([, digest]) => digest).join(' ');
  return { name, verdict: headless.verifyReplay(replay), fields, digests, replay };
}
