import { caption, type Feedback, type Reactions, type Sprite } from '../../engine.js';
import { THEMES } from './art/themes.js';
import { audioCues } from './audio-cues.js';
import type { Options } from './options.js';
import type { ShooterWorld } from './world.js';

const FLASH = { halo: '#fff3b0', core: '#fff' };
const MUZZLE_FLASH: Sprite = {
  width: 40,
  height: 40,
  frames: 2,
  isHarsh: true,
  paint: (pen, frame) => pen.glow(FLASH.halo, 0, 0, 20 - frame * 6).disc(FLASH.core, 0, 0, 6 - frame * 2, 10),
};

export function reactions(world: ShooterWorld, feedback: Feedback<Options>): Reactions {
  const { effects, options } = feedback;
  const playAudioCue = audioCues(world, feedback.playSound);
  return {
    tick(): void {
      if (options.audioCues) playAudioCue();
    },
    shot({ x, y }): void {
      const { vx, vy } = world.player;
      if (!feedback.calm) effects.play(MUZZLE_FLASH, { x, y: y - 12, seconds: 0.08, vx, vy });
    },
    blocked({ x, y }): void {
      effects.scatter(THEMES[options.theme].spark, { x, y: y - 10, count: 4, speed: 110 });
    },
    hit({ x, y, points }): void {
      const art = THEMES[options.theme];
      effects.play(art.blast, { x, y, seconds: 0.4 });
      effects.scatter(art.spark, { x, y, count: 7, speed: 220 });
      effects.play(caption(feedback.formatPoints(points)), { x, y, seconds: 0.8, vy: -50 });
    },
    crash({ x, y }): void {
      const art = THEMES[options.theme];
      effects.play(art.bigBlast, { x, y, seconds: 0.7 });
      effects.scatter(art.spark, { x, y, count: 18, speed: 380 });
      effects.shake();
    },
  };
}
