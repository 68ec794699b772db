import { blast, caption, spark, type Cue, type Feedback, type Reactions } from '../../engine.js';
import { followDepartures } from './art/departures.js';
import { wheel } from './art/machines.js';
import { GROUND } from './course.js';
import type { Options } from './options.js';
import type { RoverWorld } from './world.js';

const COLOURS = { flash: '#fff3b0', flame: '#ff8a3d', wreck: '#ff5f7e', dust: '#e6e3f2' };
const BLAST = blast(110, COLOURS.flash, COLOURS.flame);
const WRECK = blast(200, COLOURS.flash, COLOURS.wreck);
const DUST = spark(COLOURS.dust);
const LOST_WHEEL = { ...wheel, isHarsh: true };
const NEAR_GROUND = GROUND - 50;

export function reactions(world: RoverWorld, feedback: Feedback<Options>): Reactions {
  return {
    ...(feedback.orientation === 'portrait' && { tick: followDepartures(world, feedback.effects) }),
    ...roadReactions(world, feedback),
  };
}

/** For the cues that every mode has. */
export function roadReactions(
  world: { scrollSpeed: number },
  { effects, formatPoints }: Feedback<Options>,
): Reactions {
  function explode({ x, y }: Cue): void {
    effects.play(BLAST, { x, y, seconds: 0.4, vx: y > NEAR_GROUND ? -world.scrollSpeed : 0 });
  }

  function showPoints({ x, y, points }: Cue): void {
    if (points)
      effects.play(caption(formatPoints(points)), { x, y: Math.min(y, NEAR_GROUND), seconds: 0.7, vy: -50 });
  }

  return {
    jump: ({ x }) => effects.scatter(DUST, { x, y: GROUND, count: 6, speed: 90 }),
    clear: showPoints,
    impact: explode,
    hit(cue): void {
      explode(cue);
      showPoints(cue);
    },
    crash({ x, y }): void {
      effects.shake();
      effects.play(WRECK, { x, y, seconds: 0.8 });
      effects.scatter(LOST_WHEEL, { x, y, count: 3, speed: 320 });
      effects.scatter(DUST, { x, y, count: 14, speed: 300 });
    },
  };
}
