import { oval, type Orientation, type Pen, type Sprite } from '../../../../engine.js';
import { paintNight, sky } from '../../art/landscape.js';
import { INK } from '../../art/palette.js';
import { portraitSky } from '../../art/portrait-landscape.js';
import { DANGER, HEAVENS } from './palette.js';

type Sky = Record<Orientation, Sprite<'backgroundImage'>>;

/** `light` rises from the horizon, and `paintSight` draws what hangs where the Earth was. */
function skyWith(breed: string, light: string, paintSight: (pen: Pen) => void): Sky {
  const vary = (
    base: Sprite<'backgroundImage'>,
    horizon: number,
    x: number,
    y: number,
    scale: number,
  ): Sprite<'backgroundImage'> => ({
    ...base,
    breed,
    paint(pen): void {
      const { width, height } = base;
      paintNight(pen, base, horizon, height / 6);
      const haze = pen.gradient(horizon - 380 * scale, horizon, `${light}00`, `${light}22`, `${light}99`);
      pen.rect(haze, -width / 2, -height / 2, width, height).at(x, y, () => paintSight(pen), 0, scale);
    },
  });
  return { landscape: vary(sky, 130, 270, -165, 1), portrait: vary(portraitSky, 172, 140, -330, 1.6) };
}

function paintAurora(pen: Pen): void {
  for (let x = -680; x < 140; x += 5) {
    const foot = 40 + 34 * Math.sin(x / 90) + 12 * Math.sin(x / 31);
    const curtain = pen.gradient(
      foot - 130,
      foot + 14,
      `${HEAVENS.violet}00`,
      `${HEAVENS.violet}22`,
      `${HEAVENS.aurora}44`,
      `${HEAVENS.aurora}00`,
    );
    pen.faded(0.7 + 0.3 * Math.sin(x / 7), () => pen.rect(curtain, x, foot - 130, 5, 144));
  }
}

function paintRingedPlanet(pen: Pen): void {
  const globe = oval(0, 0, 42);
  const draw = (): void =>
    void pen
      .stroke(HEAVENS.band, 7, oval(0, 0, 82, 17))
      .fill(HEAVENS.planet, globe)
      .clipped(globe, () =>
        pen.stroke(HEAVENS.band, 6, 'M-44-20h88M-44-4h88M-44 28h88').disc(`${INK}88`, 34, 18, 48),
      )
      .stroke(HEAVENS.band, 7, 'M-82 0a82 17 0 0 0 164 0');
  pen.glow(HEAVENS.planet, 0, 0, 90, 0.25).at(0, 0, draw, -0.35);
}

function paintSun(pen: Pen): void {
  pen.glow(HEAVENS.dawn, 0, 10, 150, 0.6).glow(DANGER.hot, 0, 10, 60).disc(DANGER.hot, 0, 10, 28);
}

function paintEclipse(pen: Pen): void {
  pen.glow(HEAVENS.alarm, 0, 0, 110, 0.8).shape(INK, DANGER.light, 3, oval(0, 0, 44));
}

/** One for each stretch of a lap. The last is the mothership's. */
export const skies: readonly Sky[] = [
  { landscape: sky, portrait: portraitSky },
  skyWith('aurora', HEAVENS.aurora, paintAurora),
  skyWith('planet', HEAVENS.violet, paintRingedPlanet),
  skyWith('dawn', HEAVENS.dawn, paintSun),
  skyWith('eclipse', HEAVENS.alarm, paintEclipse),
];
