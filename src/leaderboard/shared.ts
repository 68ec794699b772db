/** Boards that show the same scores share one state, so that a run is asked for and sent once. */
import type { Game } from './game.js';
import { LocalReferee } from './local-referee.js';
import { LocalScores } from './local-scores.js';
import type { Referee } from './referee.js';
import { ScoreClient } from './score-client.js';
import { Standings } from './standings.js';
import type { TextStorage } from './store.js';
import { TicketReferee } from './ticket-referee.js';

/** Merely naming `localStorage` throws where it is blocked. */
const storage: TextStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
};

const byAddress = new Map<string, Standings<ScoreClient>>();
const referees = new WeakMap<Game, Map<string, Referee>>();
const uses = new WeakMap<Referee, { count: number; following: AbortController }>();

function remember<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  create: () => Value,
): Value {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}

export function standingsAt(address: string): Standings<ScoreClient> {
  return remember(byAddress, address, () => new Standings(() => new ScoreClient(address), storage));
}

/** For a local board that has no game yet, which is empty, and for one whose `src` is no address, which has failed. */
export function standingsWithoutScores(hasFailed: boolean): Standings {
  const fail = (): Promise<never> => Promise.reject(new Error('The board has no address to ask.'));
  const source = { address: null, isStored: false, top: hasFailed ? fail : async () => [], submit: fail };
  return Object.assign(new Standings(() => source, storage), { hasLoadFailed: hasFailed });
}

function createReferee(game: Game, address: string | null, storageKey: string | null): Referee {
  if (address !== null) return new TicketReferee(game, standingsAt(address));
  const currentKey = (): string => LocalReferee.keyOf(game, storageKey);
  const standings = new Standings((store) => new LocalScores(store, currentKey), storage);
  return new LocalReferee(game, standings, storageKey);
}

/** The referee follows the game for as long as any board's `signal` lasts. */
export function refereeFor(
  game: Game,
  address: string | null,
  storageKey: string | null,
  signal: AbortSignal,
): Referee {
  const ofGame = remember(referees, game, () => new Map<string, Referee>());
  const referee = remember(ofGame, address ?? JSON.stringify(storageKey), () =>
    createReferee(game, address, storageKey),
  );
  const use = remember(uses, referee, () => {
    const following = new AbortController();
    referee.follow(following.signal);
    return { count: 0, following };
  });
  use.count++;
  const release = (): void => {
    if (--use.count > 0) return;
    use.following.abort();
    uses.delete(referee);
  };
  signal.addEventListener('abort', release);
  return referee;
}
