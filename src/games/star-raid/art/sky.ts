import { defineSprite, oval, Random, type Pen, type Size, type Sprite } from '../../../engine.js';
import { FIELD } from '../raider.js';
import { FAR_RIDGE, IVORY, NEAR_RIDGE, NIGHT, PLANET, SKY } from './palette.js';

const MOON = oval(-250, -190, 20);
const MOON_SHADING = 'M-246-209a26 26 0 0 1 0 38M-240-207a26 26 0 0 1 0 34';

/** An engraved planet and its orbits. */
export const sky = defineSprite({
  width: FIELD.width,
  height: FIELD.height,
  image: 'backgroundImage',
  opaque: true,
  paint(pen): void {
    paintNight(pen, FIELD);
    pen.at(215, -95, () => paintPlanet(pen), -0.3);
    paintMoon(pen);
  },
});

/** Distant stars, which stop short of the horizon. */
export function paintNight(pen: Pen, { width, height }: Size): void {
  const random = new Random('sky');
  const [right, bottom] = [width / 2, height / 2];
  pen.rect(pen.gradient(-bottom, bottom, ...SKY.gradient), -right - 1, -bottom - 1, width + 2, height + 2);
  for (let i = 0; i < 140; i++)
    pen.disc(
      SKY.distantStar,
      random.between(-right, right),
      random.between(-bottom, bottom - 80),
      random.between(0.5, 1.1),
    );
}

export function paintMoon(pen: Pen): void {
  pen.shape(NIGHT, SKY.engraving, 1, MOON).stroke(SKY.engraving, 1, MOON_SHADING);
}

export function paintPlanet(pen: Pen): void {
  const globe = oval(0, 0, 104);
  const paintRings = (sweep: number): void => {
    for (const radius of [146, 158, 164, 184])
      pen.stroke(SKY.engraving, 1, `M${-radius} 0a${radius} ${radius / 5} 0 0 ${sweep} ${2 * radius} 0`);
  };
  pen.glow(PLANET.halo, 0, 0, 220, 0.5).stroke(PLANET.orbits, 1, oval(0, 0, 330) + oval(0, 0, 480));
  paintRings(1);
  pen.shape(PLANET.globe, PLANET.outline, 1.5, globe).clipped(globe, () => {
    for (let y = -110; y < 100; y += 9) pen.stroke(PLANET.bands, 1, `M-104 ${y}q104 34 208 0`);
    pen.disc(PLANET.nightSide, 34, 26, 112);
  });
  paintRings(0);
}

/** Three depths, the nearest drawn as a streak. */
export const star = defineSprite({
  width: 28,
  height: 8,
  image: 'starImage',
  frames: 3,
  paint: (pen, depth) =>
    pen.faded(0.35 + depth * 0.1, () => pen.stroke(IVORY, 1.4, `M0 0h${0.1 + depth * depth * 3}`)),
});

interface Ridge<Image> {
  image: Image;
  height: number;
  peaks: number;
  fill: string;
  line: string;
}

/** A wireframe range whose two ends meet. */
function ridge<Image extends string>({ image, height, peaks, fill, line }: Ridge<Image>): Sprite<Image> {
  const { width } = FIELD;
  const span = width / peaks;
  return {
    width,
    height,
    image,
    paint(pen): void {
      const random = new Random(image);
      const foot = height / 2 + 2;
      const valley = height / 5;
      for (let left = -width / 2; left < width / 2 - 1; left += span) {
        const top = `${left + span * random.between(0.3, 0.7)} ${random.between(2 - height / 2, 0)}`;
        const crest = `M${left} ${valley}L${top} ${left + span} ${valley}`;
        const slope = `${crest}V${foot}H${left}z`;
        const wires = `M${left} ${valley}L${left + span * 0.4} ${foot} ${top} ${left + span * 0.8} ${foot} ${left + span} ${valley}`;
        pen.shape(fill, fill, 1, slope).stroke(line, 1.2, crest).stroke(`${line}66`, 1, wires);
      }
    },
  };
}

export const farRidge = ridge({ image: 'farTile', height: 130, peaks: 7, ...FAR_RIDGE });
export const nearRidge = ridge({ image: 'nearTile', height: 80, peaks: 4, ...NEAR_RIDGE });
