import { centreX } from '../../sim/body.js';
import type { Input } from '../../sim/input.js';
import { bodiesOf, playerOf, toward } from '../../sim/piloting.js';
import type { Snapshot } from '../../sim/run.js';
import { START_X, type BuggySnapshot } from './buggy.js';
import { GROUND, JUMP, SCROLL_SPEED } from './course.js';

const JUMP_LENGTH = JUMP.seconds * SCROLL_SPEED;
const BOMB_CLEARANCE = 85;

/** Centres each jump on its hazard, keeps firing, and on open road moves out from under the bombs. */
export function pilot(snapshot: Snapshot): Input {
  const buggy = playerOf<BuggySnapshot>(snapshot);
  const x = centreX(buggy);
  const [hazard] = bodiesOf(snapshot, 'crater', 'rock')
    .filter((body) => body.x + body.width > buggy.x)
    .sort((a, b) => a.x - b.x);
  const ahead = hazard ? centreX(hazard) - x : Infinity;

  const impacts = bodiesOf(snapshot, 'bullet').map((bomb) => centreX(bomb) + (bomb.vx * (GROUND - bomb.y)) / (bomb.vy || 1));
  const clearance = (place: number): number => Math.min(BOMB_CLEARANCE, ...impacts.map((impact) => Math.abs(impact - place)));
  const places = [START_X + 60, x, x + 100, x - 100].filter((place) => place > 80 && place < 370);
  const [place = x] = places.sort((a, b) => clearance(b) - clearance(a));
  // Driving backward in mid-air would shorten the jump.
  const move = buggy.airborne && hazard && ahead < JUMP_LENGTH / 2 ? 0 : place - x;
  return { ...toward(move, 0, 6), up: ahead < JUMP_LENGTH / 2 && !buggy.airborne, action: true };
}
