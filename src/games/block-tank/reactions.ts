import type { Feedback, Reactions } from '../../engine.js';
import { blockCaption, debris, enemyBurst, playerBurst } from './art/blocks.js';

export function reactions(_: unknown, { effects, formatPoints }: Feedback): Reactions {
  return {
    blocked: ({ x, y }) => effects.scatter(debris, { x, y, count: 5, speed: 110 }),
    hit({ x, y, points }): void {
      effects.play(enemyBurst, { x, y, seconds: 0.36 });
      effects.play(blockCaption(formatPoints(points)), { x, y, seconds: 0.8, vy: -40 });
    },
    crash({ x, y }): void {
      effects.play(playerBurst, { x, y, seconds: 0.7 });
      effects.scatter(debris, { x, y, count: 16, speed: 280 });
      effects.shake();
    },
  };
}
