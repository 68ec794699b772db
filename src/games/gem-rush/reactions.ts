import { caption, centreX, cycle, type Effects, type Feedback, type Reactions } from '../../engine.js';
import { dust } from './art/arena.js';
import { ripple, sparks } from './art/gems.js';
import type { FoxWorld } from './fox-world.js';
import type { GemWorld } from './world.js';

/** A reaction to each tick, which raises dust behind a running fox. */
export function raiseDust(world: FoxWorld, effects: Effects): () => void {
  let dustyStep = 0;
  return () => {
    if (!world.isMoving || !world.isRunning || world.steps <= dustyStep) return;
    const { player } = world;
    dustyStep = world.steps + 1;
    effects.play(dust, { x: centreX(player), y: player.y + player.height, seconds: 0.35, vy: -20 });
  };
}

export function reactions(world: GemWorld, { effects, formatPoints }: Feedback): Reactions {
  return {
    tick: raiseDust(world, effects),
    appear: ({ x, y }) => effects.play(ripple, { x, y, seconds: 0.35 }),
    vanish: ({ x, y }) => effects.scatter(dust, { x, y, count: 7, speed: 80 }),
    collect({ x, y, points }): void {
      effects.scatter(cycle(sparks, world.collectedColour), { x, y, count: 12, speed: 220 });
      effects.play(caption(formatPoints(points)), { x, y: y - 30, seconds: 0.7, vy: -50 });
    },
  };
}
