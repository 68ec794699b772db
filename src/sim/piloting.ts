/** What the built-in pilots share. */
import type { BodySnapshot } from './body.js';
import type { Input } from './input.js';
import type { Snapshot } from './run.js';

export function bodiesOf<Found extends BodySnapshot>({ bodies }: Snapshot, ...kinds: string[]): Found[] {
  return bodies.filter(({ kind }) => kinds.includes(kind)) as Found[];
}

export function playerOf<Player extends BodySnapshot>(snapshot: Snapshot): Player {
  return bodiesOf<Player>(snapshot, 'player')[0] as Player;
}

/** The directions that close a distance, on each axis where it is more than `tolerance`. */
export function toward(dx: number, dy: number, tolerance: number): Input {
  return { left: dx < -tolerance, right: dx > tolerance, up: dy < -tolerance, down: dy > tolerance };
}
