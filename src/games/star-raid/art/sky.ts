import { oval, type Pen } from '../../../platform/pen.js';
import type { Sprite } from '../../../platform/sprite.js';
import { Random } from '../../../sim/random.js';
import { FIELD } from '../raider.js';
import { IVORY, NIGHT } from './palette.js';

const LINE = '#3d5878';

/** An engraved planet and its orbits. */
export const sky: Sprite = {
  width: FIELD.width,
  height: FIELD.height,
  image: 'backgroundImage',
  opaque: true,
  paint(pen): void {
    const random = new Random('sky');
    pen.rect(pen.gradient(-280, 280, NIGHT, '#0b1424', '#17304a'), -401, -281, 802, 562);
    for (let i = 0; i < 140; i++)
      pen.disc(LINE, random.between(-400, 400), random.between(-280, 200), random.between(0.5, 1.1));
    pen.at(215, -95, () => planet(pen), -0.3);
    pen
      .shape(NIGHT, LINE, 1, oval(-250, -190, 20))
      .stroke(LINE, 1, 'M-246-209a26 26 0 0 1 0 38M-240-207a26 26 0 0 1 0 34');
  },
};

function planet(pen: Pen): void {
  const globe = oval(0, 0, 104);
  const rings = (sweep: number): void => {
    for (const radius of [146, 158, 164, 184])
      pen.stroke(LINE, 1, `M${-radius} 0a${radius} ${radius / 5} 0 0 ${sweep} ${2 * radius} 0`);
  };
  pen.glow('#1d4468', 0, 0, 220, 0.5).stroke('#1a2a40', 1, oval(0, 0, 330) + oval(0, 0, 480));
  rings(1);
  pen.shape('#0a1322', '#587aa0', 1.5, globe).clipped(globe, () => {
    for (let y = -110; y < 100; y += 9) pen.stroke('#263c58', 1, `M-104 ${y}q104 34 208 0`);
    pen.disc('#070b14aa', 34, 26, 112);
  });
  rings(0);
}

/** Three depths, the nearest drawn as a streak. */
export const star: Sprite = {
  width: 28,
  height: 8,
  image: 'starImage',
  frames: 3,
  paint: (pen, depth) =>
    pen.faded(0.35 + depth * 0.1, () => pen.stroke(IVORY, 1.4, `M0 0h${0.1 + depth * depth * 3}`)),
};

/** A wireframe range whose two ends meet. */
function ridge(image: string, height: number, peaks: number, fill: string, line: string): Sprite {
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
        pen
          .shape(fill, fill, 1, `${crest}V${foot}H${left}z`)
          .stroke(line, 1.2, crest)
          .stroke(
            `${line}66`,
            1,
            `M${left} ${valley}L${left + span * 0.4} ${foot} ${top} ${left + span * 0.8} ${foot} ${left + span} ${valley}`,
          );
      }
    },
  };
}

export const farRidge = ridge('farTile', 130, 7, '#0d1a2c', LINE);
export const nearRidge = ridge('nearTile', 80, 4, NIGHT, '#6f93b8');
