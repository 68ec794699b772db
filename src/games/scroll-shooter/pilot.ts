import { centreX, type BodySnapshot } from '../../sim/body.js';
import type { Input } from '../../sim/input.js';
import { bodiesOf, playerOf, toward } from '../../sim/piloting.js';
import type { Snapshot } from '../../sim/run.js';
import { TICK_SECONDS } from '../../sim/time.js';
import { FIELD, MISSILE_SPEED, PLAYER_SPEED } from './field.js';
import { nextStop } from './route.js';

/** Follows a way through and, where it has a choice, lines up under the enemy that is easiest to hit. */
export function pilot(snapshot: Snapshot): Input {
  const player = playerOf(snapshot);
  const speed = snapshot.options.speed ?? 1;
  const x = centreX(player);
  const meetingPoint = (enemy: BodySnapshot): number =>
    centreX(enemy) + (enemy.vx * (player.y - enemy.y - enemy.height)) / (MISSILE_SPEED * speed);

  const aims = bodiesOf(snapshot, 'enemy')
    .map(meetingPoint)
    .filter((aim) => aim > 0 && aim < FIELD.width)
    .sort((a, b) => Math.abs(a - x) - Math.abs(b - x));
  const aim = aims[0] ?? FIELD.width / 2;
  const stop = nextStop(player, bodiesOf(snapshot, 'obstacle'), aim);
  return {
    ...toward(stop - x, 0, (PLAYER_SPEED * speed * TICK_SECONDS) / 2),
    action: aims.length > 0 && Math.abs(aim - x) < 36,
  };
}
