import { caption, spark, type Cue, type Feedback, type Reactions } from '../../engine.js';
import { starburst } from './art/craft.js';
import { GOLD, ICE, IVORY } from './art/palette.js';

const SPARK = spark(IVORY);
const BURST = starburst(110, GOLD);
const WRECK = starburst(240, ICE);

/** Points rise up the screen, whichever way the field lies. */
export function showPoints({ x, y, points }: Cue, feedback: Feedback): void {
  const flight =
    feedback.orientation === 'portrait'
      ? { x: x + 20, y, seconds: 0.6, vx: 40 }
      : { x, y: y - 20, seconds: 0.6, vy: -40 };
  feedback.effects.play(caption(feedback.formatPoints(points)), flight);
}

export function reactions(_: unknown, feedback: Feedback): Reactions {
  const { effects } = feedback;
  return {
    shot({ x, y }): void {
      if (!feedback.calm) effects.play(SPARK, { x: x + 16, y, seconds: 0.1 });
    },
    blocked: ({ x, y }) => effects.scatter(SPARK, { x, y, count: 3, speed: 130 }),
    hit(cue): void {
      effects.play(BURST, { x: cue.x, y: cue.y, seconds: 0.4 });
      showPoints(cue, feedback);
    },
    crash({ x, y }): void {
      effects.shake();
      effects.play(WRECK, { x, y, seconds: 0.7 });
    },
  };
}
