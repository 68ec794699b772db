import { createGame, createPilot, verifyReplay } from 'scroll-shooter/headless';
import type {
  BodySnapshot,
  Expected,
  Game,
  GameName,
  GameOptions,
  Input,
  Outcome,
  Pilot,
  RefusalReason,
  Refused,
  Snapshot,
  TickEvent,
  Verdict,
  Verified,
} from 'scroll-shooter/headless';

const names: GameName[] = ['scroll-shooter', 'block-tank', 'star-raid', 'gem-rush', 'moon-rover'];
export const anyGames: Game[] = names.map((name) => createGame(name, { seed: 1, speed: '150%' }));

export function begin<Name extends GameName>(
  name: Name,
  options: GameOptions<Name>,
): Game<GameOptions<Name>> {
  return createGame(name, options);
}

const options: GameOptions<'gem-rush'> = { duration: '30s', gemLifetime: 2, seed: null, muted: undefined };
const game: Game<GameOptions<'gem-rush'>> = createGame('gem-rush', options);
const pilot: Pilot = createPilot('gem-rush');
const input: Input = pilot(game.snapshot());
const events: TickEvent[] = [...game.step(input), ...game.step()];
game.setOptions({ speed: 2 });
game.stop();
export const state: [number, number, boolean, string, string | null] = [
  game.tick,
  game.score,
  game.over,
  game.seed,
  game.replay(),
];

export const told: number[] = events.map((event) => {
  switch (event.type) {
    case 'score':
      return event.score + event.points;
    case 'crash':
      return event.score + event.livesLeft + event.cause.length;
    case 'level':
      return event.level;
  }
});

const snapshot: Snapshot = game.snapshot();
export const values: number[] = Object.keys(snapshot.options).map((name) => snapshot.options[name]);
export const rules: Record<string, number> = snapshot.options;
export const speed: number = snapshot.options.speed;

/** A test of one's own pilot makes these by hand. */
const body: BodySnapshot = { kind: 'player', x: 0, y: 0, width: 1, height: 1, vx: 0, vy: 0 };
pilot({
  tick: 0,
  score: 0,
  level: null,
  livesLeft: null,
  outcome: null,
  options: { speed: 1 },
  bodies: [body],
});

const expected: Expected = { game: 'gem-rush', seed: 42, options: { duration: '30s' }, maxTicks: 3000 };
const verdict: Verdict = verifyReplay(JSON.parse('null') as unknown, expected);
export const reasons: RefusalReason[] = ['malformed', 'unsupported', 'too-long', 'game', 'seed', 'options'];

interface Accepted {
  game: string;
  seed: string;
  options: Record<string, number>;
  score: number;
  level: number | null;
  outcome: Outcome | null;
  ticks: number;
}
const accept = (verified: Verified): Accepted => verified;
const refuse = ({ reason, message }: Refused): [RefusalReason, string] => [reason, message];
export const answer = verdict.valid ? accept(verdict) : refuse(verdict);
if (verdict.valid) verifyReplay(game.replay(), { options: verdict.options, seed: undefined });
createGame('scroll-shooter', { obstacleRate: '25%', theme: 'sky' }).setOptions(snapshot.options);

// @ts-expect-error The option is another game's.
createGame('gem-rush', { obstacleRate: 0.3 });
// @ts-expect-error There is no such game.
createGame('no-such-game');
