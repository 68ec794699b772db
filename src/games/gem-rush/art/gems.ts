import { cycle, oval, spark, TURN, type Sprite } from '../../../engine.js';
import { GEM_COLOURS } from '../fox-world.js';
import { GEM, INK } from './palette.js';
import { sheetSprite } from './sheet.js';

const RUBY = 'M-11-16h22l10 12L0 21-21-4z';
const EMERALD = 'M-9-20H9l7 7v26l-7 7H-9l-7-7v-26z';
const TEARDROP = 'M0-23Q17-2 16 7a16 14 0 0 1-32 0Q-17-2 0-23z';
const STAR = 'M0-22l7 13 14 3-10 11 2 15-13-7-13 7 2-15-10-11 14-3z';
const TRIANGLE = 'M0-22L22 16h-44z';
const LIT_FACETS = 'M0 0l-30-8 18-22zM0 0l14-30 16 18z';
const SHADED_FACETS = 'M0 0l30 6-24 24zM0 0l-8 30-20-16z';
const GLINT = 'M-6-13q1 5 6 6-5 1-6 6-1-5-6-6 5-1 6-6';

/** Each colour has a cut of its own. */
const CUTS = [
  { ...GEM.ruby, outline: RUBY },
  { ...GEM.emerald, outline: EMERALD },
  { ...GEM.sapphire, outline: TEARDROP },
  { ...GEM.topaz, outline: STAR },
  { ...GEM.amethyst, outline: TRIANGLE },
  { ...GEM.pearl, outline: oval(0, 0, 19) },
] as const;

export const gem = sheetSprite({
  size: 56,
  frames: GEM_COLOURS,
  image: 'gemImage',
  role: 'reward',
  paint(pen, colour): void {
    const { light, dark, outline } = cycle(CUTS, colour);
    pen
      .stroke(GEM.halo, 8, outline)
      .fill(dark, outline)
      .clipped(outline, () => pen.fill(GEM.litFacet, LIT_FACETS).fill(GEM.shadedFacet, SHADED_FACETS))
      .at(0, 0, () => pen.fill(light, outline), 0, 0.55)
      .stroke(INK, 2.5, outline)
      .fill(GEM.glint, GLINT);
  },
});

export const sparks = CUTS.map(({ dark }) => spark(dark));

const TIMER_FRAMES = 24;

/** A ring around the gem that runs down. The second set of frames is the warning: thicker, and red. */
export const timerIn = (colour: string, warningColour: string): Sprite => ({
  width: 84,
  height: 84,
  frames: 2 * TIMER_FRAMES,
  name: 'timer',
  paint({ context }, frame): void {
    const isWarning = frame >= TIMER_FRAMES;
    context.arc(0, 0, 35, (-0.25 + (frame % TIMER_FRAMES) / TIMER_FRAMES) * TURN, 0.75 * TURN);
    context.strokeStyle = isWarning ? warningColour : colour;
    context.lineWidth = isWarning ? 9 : 4;
    context.lineCap = 'round';
    context.stroke();
  },
});

export const timer = timerIn(INK, GEM.timerWarning);

/** For a gem that has used this share of its lifetime. */
export function timerFrame(age: number, isLeaving: boolean): number {
  return Math.min(TIMER_FRAMES - 1, Math.floor(age * TIMER_FRAMES)) + (isLeaving ? TIMER_FRAMES : 0);
}

export const ripple: Sprite = {
  width: 140,
  height: 140,
  frames: 8,
  paint: (pen, frame) =>
    pen.faded(1 - frame / 8, () => pen.stroke(GEM.ripple, 9 - frame, oval(0, 0, 22 + frame * 6))),
};
