import { arcadeReactions, caption, ring, spark, type Feedback, type Reactions } from '../../../engine.js';
import { audioCues } from '../audio-cues.js';
import type { Options } from '../options.js';
import { POWER_COLOURS } from './art/loot.js';
import { WHITE } from './art/palette.js';
import { THEMES } from './art/themes.js';
import type { ArcadeWorld } from './world.js';

const GLINT = spark('#b8ffe0');
const GRAZE_RING = ring(130, WHITE);
const SHIELD_RING = ring(260, POWER_COLOURS.shield);
const SHIELD_SHARD = spark(POWER_COLOURS.shield);
/** A near miss's points show this far above the player. */
const CAPTION_RISE = 50;

export function reactions(world: ArcadeWorld, feedback: Feedback<Options>): Reactions {
  const { effects, options } = feedback;
  const playAudioCue = audioCues(world, feedback.playSound);
  const showPoints = (points: number, x: number, y: number): void =>
    effects.play(caption(feedback.formatPoints(points)), { x, y, seconds: 0.7, vy: -60 });
  const explode = ({ x, y }: { x: number; y: number }): void => {
    const art = THEMES[options.theme];
    effects.play(art.blast, { x, y, seconds: 0.4 });
    effects.scatter(art.spark, { x, y, count: 7, speed: 220 });
  };
  return {
    ...arcadeReactions(feedback),
    tick(): void {
      if (options.audioCues) playAudioCue();
    },
    score({ x, y, points, breed }): void {
      effects.scatter(GLINT, { x, y, count: breed === 'best' ? 14 : 3, speed: 170 });
      if (breed === 'best') showPoints(points, x, y);
    },
    graze({ x, y, points }): void {
      effects.play(GRAZE_RING, { x, y, seconds: 0.3 });
      showPoints(points, x, y - CAPTION_RISE);
    },
    blocked: ({ x, y }) => effects.scatter(THEMES[options.theme].spark, { x, y, count: 2, speed: 110 }),
    hit(cue): void {
      explode(cue);
      showPoints(cue.points, cue.x, cue.y);
    },
    burst: explode,
    crumble: explode,
    shieldBreak({ x, y }): void {
      effects.play(SHIELD_RING, { x, y, seconds: 0.5 });
      effects.scatter(SHIELD_SHARD, { x, y, count: 16, speed: 320 });
    },
    crash({ x, y }): void {
      const art = THEMES[options.theme];
      effects.play(art.bigBlast, { x, y, seconds: 0.7 });
      effects.scatter(art.spark, { x, y, count: 18, speed: 380 });
      effects.shake();
    },
  };
}
