import {
  bodiesOf,
  centreX,
  centreY,
  clamp,
  pilotByMode,
  playerOf,
  toward,
  type BodySnapshot,
  type Input,
  type SnapshotOf,
} from '../../engine-rules.js';
import { pilot as arcade } from './arcade/pilot.js';
import { FIELD } from './raider.js';
import { PLAYER_SPEED, type RaidWorld } from './world.js';

const MOVES = [0, -1, 1].flatMap((dx) => [0, -1, 1].map((dy) => [dx, dy] as const));
/** Game seconds ahead at which each move is checked. */
const LOOK_AHEAD = [0.05, 0.12, 0.2, 0.3, 0.42, 0.55];
const COMFORT = 22;
const HOME_X = 110;

export const pilot = pilotByMode({ classic, arcade });

/** Tries each of the nine moves, and takes the safest one that brings it in line with the nearest enemy. */
function classic(snapshot: SnapshotOf<RaidWorld>): Input {
  const player = playerOf(snapshot);
  const speed = snapshot.options.speed;
  const threats = bodiesOf(snapshot, 'enemy', 'bullet');
  const [target] = bodiesOf(snapshot, 'enemy')
    .filter(({ x, vy, vx }) => x > player.x + 120 && x < FIELD.width && Math.abs(vy) < Math.abs(vx))
    .sort((a, b) => a.x - b.x);
  const wantedY = target ? centreY(target) : FIELD.height / 2;

  const costs = MOVES.map(([dx, dy]) => {
    const pace = PLAYER_SPEED * (dx && dy ? Math.SQRT1_2 : 1);
    const placeAt = (time: number): [number, number] => [
      clamp(centreX(player) + dx * pace * time, player.width, FIELD.width),
      clamp(centreY(player) + dy * pace * time, player.height, FIELD.height - player.height),
    ];
    const [x, y] = placeAt(0.04 * speed);
    const risk = LOOK_AHEAD.reduce(
      (sum, time) => sum + danger(player, placeAt(time), threats, time / speed) / time,
      0,
    );
    return risk * 10 + Math.abs(y - wantedY) + Math.abs(x - HOME_X) / 4;
  });
  const [dx = 0, dy = 0] = MOVES[costs.indexOf(Math.min(...costs))] ?? [];
  return { ...toward(dx, dy, 0), action: true };
}

function danger(
  player: BodySnapshot,
  [x, y]: [number, number],
  threats: BodySnapshot[],
  seconds: number,
): number {
  return threats.reduce((sum, threat) => {
    const gapX = Math.abs(centreX(threat) + threat.vx * seconds - x) - (threat.width + player.width) / 2;
    const gapY = Math.abs(centreY(threat) + threat.vy * seconds - y) - (threat.height + player.height) / 2;
    return sum + Math.max(0, COMFORT - Math.max(gapX, gapY));
  }, 0);
}
