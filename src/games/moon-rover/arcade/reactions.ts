import {
  arcadeReactions,
  blast,
  caption,
  ring,
  spark,
  type Cue,
  type Feedback,
  type Reactions,
} from '../../../engine.js';
import { GROUND } from '../course.js';
import type { Options } from '../options.js';
import { roadReactions } from '../reactions.js';
import { CRYSTAL, DANGER, METAL, MINT, PICKUP, WHITE } from './art/palette.js';
import type { ArcadeWorld } from './world.js';

const GLINT = spark(MINT);
const GOLD = spark(CRYSTAL.common.main);
const GLANCE = spark(METAL.light);
const SHARD = { ...spark(DANGER.main), isHarsh: true };
const JET_RING = ring(90, PICKUP.shield);
const STOMP_RING = ring(130, WHITE);
const PRIZE_RING = ring(140, CRYSTAL.best.light);
const SHIELD_RING = ring(200, PICKUP.shield);
const STRIKE = blast(170, DANGER.hot, DANGER.flame);

export function reactions(world: ArcadeWorld, feedback: Feedback<Options>): Reactions {
  const { effects, formatPoints, playSound } = feedback;
  const road = roadReactions(world, feedback);

  function showPoints({ x, y, points }: Cue): void {
    effects.play(caption(formatPoints(points)), { x, y: y - 50, seconds: 0.8, vy: -50 });
  }

  return {
    ...road,
    ...arcadeReactions(feedback),
    bonus: showPoints,
    jets: ({ x, y }) => effects.play(JET_RING, { x, y: y + 24, seconds: 0.35 }),
    launch: ({ x, y }) => effects.scatter(GLINT, { x, y: y + 20, count: 10, speed: 240 }),
    blocked: ({ x, y }) => effects.play(GLANCE, { x, y, seconds: 0.2 }),
    beam: ({ x }) => effects.scatter(SHARD, { x, y: GROUND, count: 12, speed: 260 }),
    collect(cue): void {
      const { x, y } = cue;
      // Common crystals come so thickly that their points would hide the road.
      if (cue.breed === 'common') return effects.scatter(GOLD, { x, y, count: 4, speed: 130 });
      effects.play(PRIZE_RING, { x, y, seconds: 0.45 });
      effects.scatter(GOLD, { x, y, count: 10, speed: 260 });
      playSound('prize');
      showPoints(cue);
    },
    stomp(cue): void {
      effects.play(STOMP_RING, { x: cue.x, y: cue.y, seconds: 0.35 });
      effects.scatter(SHARD, { x: cue.x, y: cue.y, count: 10, speed: 280 });
      showPoints(cue);
    },
    smash(cue): void {
      effects.scatter(GOLD, { x: cue.x, y: cue.y, count: 12, speed: 380 });
      road.hit?.(cue);
    },
    strike({ x, y }): void {
      effects.play(STRIKE, { x, y, seconds: 0.45, vx: -world.scrollSpeed });
      effects.shake();
    },
    shieldBreak({ x, y }): void {
      effects.play(SHIELD_RING, { x, y, seconds: 0.5 });
      effects.scatter(GLANCE, { x, y, count: 12, speed: 300 });
    },
  };
}
