import { blast, caption, spark } from './effect-art.js';
import type { Feedback, Reactions } from './scene.js';

const GLOW = '#fff3b0';
const FLAME = '#ff7a45';
const SPARK = spark(GLOW);
const BLAST = blast(160, GLOW, FLAME);

/** What a game shows for the engine's own cues, unless it has a reaction of that name. */
export function stockReactions({ effects, formatPoints }: Feedback): Reactions {
  return {
    score({ x, y, points }): void {
      effects.scatter(SPARK, { x, y, count: 7, speed: 200 });
      effects.play(caption(formatPoints(points)), { x, y, seconds: 0.7, vy: -50 });
    },
    crash({ x, y }): void {
      effects.play(BLAST, { x, y, seconds: 0.6 });
      effects.shake();
    },
  };
}
