import { catalogue, type GameName, type GameOptions } from './catalogue.js';
import { Game } from './sim/game.js';
import type { Pilot } from './sim/pilot.js';
import { quote } from './sim/read-option.js';
import { verify, type Expected, type Verdict } from './sim/verify.js';

/** Begins a run with no DOM. Throws a `RangeError` for an unknown game or option, or a bad value. */
export function createGame<Name extends GameName>(
  name: Name,
  options?: GameOptions<Name>,
): Game<GameOptions<Name>> {
  return new Game(find(name).rules, options);
}

/** The game's built-in player. It sees nothing but snapshots. */
export function createPilot(name: GameName): Pilot {
  return find(name).pilot;
}

/** Plays a replay again and says what it reaches. Never throws. */
export function verifyReplay(replay: unknown, expected?: Expected): Verdict {
  return verify(
    Object.values(catalogue).map(({ rules }) => rules),
    replay,
    expected,
  );
}

function find(name: GameName): (typeof catalogue)[GameName] {
  if (Object.hasOwn(catalogue, name)) return catalogue[name];
  throw new RangeError(
    `There is no game ${quote(name)}: expected one of ${Object.keys(catalogue).join(', ')}.`,
  );
}

export type { Game, GameName, GameOptions, Expected, Pilot, Verdict };
export type { BodySnapshot } from './sim/body.js';
export type { Input } from './sim/input.js';
export type { RefusalReason } from './sim/replay-format.js';
export type { Snapshot } from './sim/run.js';
export type { Refused, Verified } from './sim/verify.js';
export type { Outcome, TickEvent } from './sim/world.js';
