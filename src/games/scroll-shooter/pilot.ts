import {
  bodiesOf,
  centreX,
  pilotByMode,
  playerOf,
  TICK_SECONDS,
  toward,
  type BodySnapshot,
  type Input,
  type SnapshotOf,
} from '../../engine-rules.js';
import { pilot as arcade } from './arcade/pilot.js';
import { pilot as collect } from './collect/pilot.js';
import { FIELD, MISSILE_SPEED, PLAYER_SPEED, PORTRAIT_FIELD } from './field.js';
import { nextStop } from './route.js';
import type { ShooterWorld } from './world.js';

/** Follows a way through and, where it has a choice, lines up under the enemy that is easiest to hit. */
function classic(snapshot: SnapshotOf<ShooterWorld>): Input {
  const player = playerOf(snapshot);
  const speed = snapshot.options.speed;
  const { width } = snapshot.options.orientation ? PORTRAIT_FIELD : FIELD;
  const x = centreX(player);
  const meetingPoint = (enemy: BodySnapshot): number =>
    centreX(enemy) + (enemy.vx * (player.y - enemy.y - enemy.height)) / (MISSILE_SPEED * speed);

  const aims = bodiesOf(snapshot, 'enemy')
    .map(meetingPoint)
    .filter((aim) => aim > 0 && aim < width)
    .sort((a, b) => Math.abs(a - x) - Math.abs(b - x));
  const aim = aims[0] ?? width / 2;
  const stop = nextStop(player, bodiesOf(snapshot, 'obstacle'), aim, width);
  return {
    ...toward(stop - x, 0, (PLAYER_SPEED * speed * TICK_SECONDS) / 2),
    action: aims.length > 0 && Math.abs(aim - x) < 36,
  };
}

export const pilot = pilotByMode({ classic, arcade, collect });
