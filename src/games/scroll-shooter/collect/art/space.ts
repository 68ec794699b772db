import { oval } from '../../../../engine.js';
import { friendlyTheme, INK, paintFace, paintSleeper, WHITE } from './theme.js';

const NIGHT = { ground: '#3b2f80', stars: ['#6f60c4', '#6f60c4', '#c9bfff'], haze: '#6a3fa8' };
const MOON = { shade: '#7f7cb0', face: '#aeb0d8', crater: '#9192c2' };
const ROCKET = { fins: '#ff6f61', window: '#ffe9b8', puffs: '#c9bfff' };

const MOON_SHAPE = 'M0-47C34-47 47-34 47 0S34 47 0 47-47 34-47 0-34-47 0-47z';
const ROCKET_SHAPE = {
  fin: 'M16 2Q36 10 33 32L14 23z',
  hull: 'M0-44C30-26 28 10 16 27h-32C-28 10-30-26 0-44z',
  nose: 'M0-44q12 7 17 18h-34q5-11 17-18z',
};

export const space = friendlyTheme({
  ground: NIGHT.ground,
  common: {
    colour: '#ffd83e',
    shape: 'M0-17l6 10 11 3-8 8 1 12-10-5-10 5 1-12-8-8 11-3z',
    shine: 'M-7-2l4-1 2-4',
  },
  rare: { colour: '#4fe3d0', shape: 'M-11-16h22l10 13L0 21-21-3z', shine: 'M-15-3h30M-6-3 0 13 6-3 0-12z' },
  safe(pen, random) {
    pen.glow(NIGHT.haze, 0, 0, 50, random.next() * 0.3);
    for (let i = 0; i < 4; i++)
      pen.disc(
        random.pick(NIGHT.stars),
        random.between(-45, 45),
        random.between(-45, 45),
        random.between(1, 2),
      );
  },
  obstacle(pen, random) {
    pen.shape(MOON.shade, INK, 3, MOON_SHAPE).at(-3, -4, () => pen.fill(MOON.face, MOON_SHAPE), 0, 0.88);
    for (const x of [-22, 2, 22]) pen.disc(MOON.crater, x, random.between(-30, -16), random.between(4, 9));
    paintSleeper(pen);
  },
  player(pen, frame) {
    pen
      .disc(ROCKET.puffs, 0, 41 + frame, 6 - frame)
      .disc(WHITE, 0, 30, 9 + (frame % 2))
      .mirrored(() => pen.shape(ROCKET.fins, INK, 2.5, ROCKET_SHAPE.fin))
      .shape(WHITE, INK, 2.5, ROCKET_SHAPE.hull)
      .shape(ROCKET.fins, INK, 2.5, ROCKET_SHAPE.nose)
      .shape(ROCKET.window, INK, 2.5, oval(0, 0, 17));
    paintFace(pen);
  },
});
