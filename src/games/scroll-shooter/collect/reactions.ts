import {
  arcadeReactions,
  caption,
  ring,
  spark,
  type Cue,
  type Feedback,
  type Reactions,
} from '../../../engine.js';
import { audioCues } from '../audio-cues.js';
import type { Options } from '../options.js';
import type { CollectWorld } from './world.js';

const PALETTE = { gold: '#ffe27a', puff: '#ffffff' };
const GLINT = spark(PALETTE.gold);
const PRIZE_RING = ring(170, PALETTE.gold);
const PUFF_RING = ring(150, PALETTE.puff);
/** Points show this far above the item, clear of the player and the chain's caption. */
const CAPTION_RISE = 24;

export function reactions(world: CollectWorld, feedback: Feedback<Options>): Reactions {
  const { effects, options } = feedback;
  const playAudioCue = audioCues(world, feedback.playSound);
  const celebrate = ({ x, y, points }: Cue, count: number, seconds: number): void => {
    effects.scatter(GLINT, { x, y, count, speed: 120 + 12 * count });
    effects.play(caption(feedback.formatPoints(points)), { x, y: y - CAPTION_RISE, seconds, vy: -110 });
  };
  return {
    ...arcadeReactions(feedback),
    tick(): void {
      if (options.audioCues) playAudioCue();
    },
    score: (cue) => celebrate(cue, 3, 0.35),
    rare: (cue) => celebrate(cue, 8, 0.6),
    best(cue): void {
      celebrate(cue, 18, 1.1);
      effects.play(PRIZE_RING, { x: cue.x, y: cue.y, seconds: 0.5 });
    },
    crash: () => effects.shake(),
    crumble({ x, y }): void {
      effects.play(PUFF_RING, { x, y, seconds: 0.5 });
      effects.scatter(GLINT, { x, y, count: 10, speed: 220 });
    },
  };
}
