import type { BodySnapshot } from './body.js';
import type { Outcome, World } from './world.js';

/** A run at one tick, as plain JSON data. Games may add fields. */
export interface Snapshot<BodyData extends BodySnapshot = BodySnapshot> {
  tick: number;
  score: number;
  level: number | null;
  livesLeft: number | null;
  outcome: Outcome | null;
  /** The rule options in force. One game's own type has those that are words too. */
  options: Record<string, number>;
  bodies: BodyData[];
}

type KeysOfAny<Union> = Union extends unknown ? keyof Union : never;
type ValueInAny<Union, Key extends PropertyKey> = Union extends Record<Key, infer Value> ? Value : never;

/** What some of a game's bodies add. A body's `kind` is open, so each of these may be missing. */
type WithExtras<Bodies> = BodySnapshot & {
  [Key in Exclude<KeysOfAny<Bodies>, keyof BodySnapshot>]?: ValueInAny<Bodies, Key>;
};

type BodiesOf<State extends World> = ReturnType<
  (State['player'] | ReturnType<State['others']>[number])['snapshot']
>;

/** One game's snapshot, from its world's `details()`, bodies and options. */
export type SnapshotOf<State extends World> = Snapshot<WithExtras<BodiesOf<State>>> &
  ReturnType<State['details']> & { options: State['options'] };

export function takeSnapshot(world: World, options: Snapshot['options']): Snapshot {
  const { tick, score, level, livesLeft, outcome } = world;
  const bodies = [world.player, ...world.others()].map((body) => body.snapshot());
  if (outcome) for (const body of bodies) body.vx = body.vy = 0;
  return {
    tick,
    score,
    level,
    livesLeft,
    outcome,
    options: { ...options },
    bodies,
    ...world.details(),
  };
}
