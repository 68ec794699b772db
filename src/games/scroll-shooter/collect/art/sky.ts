import { oval } from '../../../../engine.js';
import { friendlyTheme, INK, paintFace, paintSleeper } from './theme.js';

const AIR = { ground: '#b5e2ff', wisp: '#e3f4ff' };
const RAIN_CLOUD = { fluff: ['#aab3d9', '#7780b3'], rain: '#3f7fd9' };
const BALLOON = { cloth: '#ff6f61', stripe: '#fff1c9', basket: '#d9964f' };

const WISP = 'M-20 0h30M-6 9h28';
const CLOUD_SHAPE = {
  outline: 'M-30 32a16 16 0 0 1-7-30 19 19 0 0 1 11-33 27 20 0 0 1 52 0A19 19 0 0 1 37 2a16 16 0 0 1-7 30z',
  rain: 'M-28 39l-2 7M-9 39l-2 7M10 39l-2 7M29 39l-2 7',
};
const BALLOON_SHAPE = {
  envelope: 'M-10 19C-52-12-30-46 0-46S52-12 10 19z',
  ropes: 'M-9 0l1 13M9 0 8 13',
  basket: 'M-11 12h22L8 26H-8z',
};

export const sky = friendlyTheme({
  ground: AIR.ground,
  common: { colour: '#ffc933', shape: oval(0, 0, 14), shine: oval(0, 0, 8) },
  rare: { colour: '#c46bff', shape: 'M0 20C-38-4-14-30 0-10 14-30 38-4 0 20z', shine: 'M-14-4q0-7 6-7' },
  safe(pen, random, variant) {
    if (variant % 2)
      pen.at(random.between(-22, 22), random.between(-35, 30), () => pen.stroke(AIR.wisp, 10, WISP));
  },
  obstacle(pen) {
    pen
      .stroke(RAIN_CLOUD.rain, 4, CLOUD_SHAPE.rain)
      .shape(pen.gradient(-40, 30, ...RAIN_CLOUD.fluff), INK, 3, CLOUD_SHAPE.outline)
      .at(0, -6, () => paintSleeper(pen));
  },
  player(pen, frame) {
    const { envelope, ropes, basket } = BALLOON_SHAPE;
    const sway = (Math.abs(frame - 2) - 1) * 0.08;
    pen
      .at(0, 18, () => pen.stroke(INK, 2, ropes).shape(BALLOON.basket, INK, 2.5, basket), sway)
      .fill(BALLOON.cloth, envelope)
      .at(0, 0, () => pen.fill(BALLOON.stripe, envelope), 0, 0.58, 1)
      .stroke(INK, 2.5, envelope)
      .at(0, -16, () => paintFace(pen), 0, 1.2);
  },
});
