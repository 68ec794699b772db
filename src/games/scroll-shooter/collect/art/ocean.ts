import { oval } from '../../../../engine.js';
import { crag } from '../../art/theme.js';
import { friendlyTheme, INK, paintFace, paintSleeper } from './theme.js';

const LAGOON = { ground: '#3fc1d6', shallows: '#8fe8e0', ripple: '#a5eef0' };
const BOULDER = { foam: '#d9fbfa', stone: ['#a9a5bd', '#77738f'], weed: '#4c9a6a' };
const TURTLE = { skin: '#c2f07e', shell: '#ff9f43', plates: '#b85c26' };

const RIPPLE = 'M-14 0q7 7 14 0 7 7 14 0';
const WEED = 'M-50-50H50v22q-12 14-25 0-12 16-25 2-14 10-25-2-14 12-25 0z';
const TURTLE_SHAPE = {
  flipper: 'M0-6Q20-12 26 8 12 4 0 8z',
  plates: 'M0-2l10 7v13L0 25l-10-7V5zM0-2v-9M10 5l11-5M10 18l11 6M0 25v9M-10 18l-11 6M-10 5l-11-5',
};

export const ocean = friendlyTheme({
  ground: LAGOON.ground,
  common: { colour: '#ffe9a8', shape: oval(0, 0, 13), shine: 'M-7-1q1-6 6-6' },
  rare: {
    colour: '#ff8fc7',
    shape: 'M-8 18v-6C-34-4-16-20-8-15q8-8 16 0C16-20 34-4 8 12v6z',
    shine: 'M0 10v-22M-4 10l-9-18M4 10l9-18',
  },
  safe(pen, random, variant) {
    pen.glow(LAGOON.shallows, 0, 0, 50, random.next() * 0.25);
    if (variant % 3)
      pen.at(random.between(-30, 30), random.between(-40, 40), () => pen.stroke(LAGOON.ripple, 3, RIPPLE));
  },
  obstacle(pen, random) {
    const outline = crag(random, 44);
    pen
      .stroke(BOULDER.foam, 10, outline)
      .fill(pen.gradient(-40, 40, ...BOULDER.stone), outline)
      .clipped(outline, () => pen.fill(BOULDER.weed, WEED))
      .stroke(INK, 3, outline);
    paintSleeper(pen);
  },
  player(pen, frame) {
    const stroke = Math.abs(frame - 2) * 0.3 - 0.3;
    const flipper = (): void => void pen.shape(TURTLE.skin, INK, 2.5, TURTLE_SHAPE.flipper);
    pen
      .mirrored(() => pen.at(17, -2, flipper, stroke).at(12, 28, flipper, 0.7, 0.65))
      .shape(TURTLE.skin, INK, 2.5, oval(0, -27, 17, 15))
      .at(0, -29, () => paintFace(pen))
      .shape(TURTLE.shell, INK, 2.5, oval(0, 11, 25))
      .stroke(TURTLE.plates, 2, TURTLE_SHAPE.plates);
  },
});
