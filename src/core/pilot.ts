import type { BodySnapshot } from './body.js';
import type { Input } from './buttons.js';
import type { Snapshot } from './snapshot.js';

/** Plays in the person's place: called before every tick. */
export type Pilot<Seen extends Snapshot = Snapshot> = (snapshot: Seen) => Input;

/** One pilot for a game with modes, from one for each, with `classic` among them. */
export function pilotByMode(pilots: Readonly<Record<string, (snapshot: never) => Input>>): Pilot {
  return (snapshot) => pilots[snapshot.options.mode ?? 'classic']?.(snapshot as never) ?? {};
}

export function bodiesOf<Found extends BodySnapshot>(
  { bodies }: Snapshot<Found>,
  ...kinds: string[]
): Found[] {
  return bodies.filter(({ kind }) => kinds.includes(kind));
}

export function playerOf<Found extends BodySnapshot>({ bodies }: Snapshot<Found>): Found {
  return bodies.find(({ kind }) => kind === 'player') as Found;
}

/** The directions that close a distance, on each axis where it is more than `tolerance`. */
export function toward(dx: number, dy: number, tolerance: number): Input {
  return { left: dx < -tolerance, right: dx > tolerance, up: dy < -tolerance, down: dy > tolerance };
}
