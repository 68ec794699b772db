import {
  bodiesOf,
  centreX,
  pilotByMode,
  playerOf,
  toward,
  type Input,
  type SnapshotOf,
} from '../../engine-rules.js';
import { pilot as arcade } from './arcade/pilot.js';
import { START_X } from './buggy.js';
import { GROUND, JUMP, SCROLL_SPEED } from './course.js';
import type { RoverWorld } from './world.js';

const JUMP_LENGTH = JUMP.seconds * SCROLL_SPEED;
const BOMB_CLEARANCE = 60;
const PLACES = [85, 120, 160, 200, 240, 280, 320, 365];

export const pilot = pilotByMode({ classic, arcade });

/** Centres each jump on its hazard, keeps firing, and on open road moves out from under the bombs. */
function classic(snapshot: SnapshotOf<RoverWorld>): Input {
  const buggy = playerOf(snapshot);
  const x = centreX(buggy);
  const [hazard] = bodiesOf(snapshot, 'crater', 'rock')
    .filter((body) => body.x + body.width > buggy.x)
    .sort((a, b) => a.x - b.x);
  const ahead = hazard ? centreX(hazard) - x : Infinity;

  const impacts = bodiesOf(snapshot, 'bullet').flatMap((bomb) =>
    [GROUND, GROUND - JUMP.height - buggy.height].map(
      (y) => centreX(bomb) + (bomb.vx * Math.max(0, y - bomb.y)) / (bomb.vy || 1),
    ),
  );
  // A bomb comes in at a slant and the buggy may be in the air, so all of the last part of its fall counts.
  const clearance = (place: number): number =>
    Math.min(BOMB_CLEARANCE, ...impacts.map((impact) => Math.abs(impact - place)));
  const places = [...PLACES].sort((a, b) => Math.abs(a - x) - Math.abs(b - x));
  if (impacts.length === 0) places.unshift(START_X + 60);
  const [place = x] = places.sort((a, b) => clearance(b) - clearance(a));
  // Driving backward in mid-air would shorten the jump.
  const move = buggy.airborne && hazard && ahead < JUMP_LENGTH / 2 ? 0 : place - x;
  return { ...toward(move, 0, 6), up: ahead < JUMP_LENGTH / 2 && !buggy.airborne, action: true };
}
