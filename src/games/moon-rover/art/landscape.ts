import { oval, TURN, type Pen } from '../../../platform/pen.js';
import { fitImage, type Sprite } from '../../../platform/sprite.js';
import { cycle } from '../../../sim/math.js';
import { Random } from '../../../sim/random.js';
import { CRATER_WIDTHS, FIELD } from '../course.js';

export const INK = '#141830';
const HILL = '#454c7c';

/** How far the ground is below its line at this distance. The rules treat it as level; the wheels follow it. */
export function bump(distance: number): number {
  const angle = (distance / FIELD.width) * TURN;
  return 2.2 * Math.sin(angle * 7) + 1.6 * Math.sin(angle * 17);
}

export const sky: Sprite = {
  width: FIELD.width,
  height: FIELD.height,
  image: 'backgroundImage',
  opaque: true,
  paint(pen): void {
    const random = new Random('moon');
    const earth = oval(0, 0, 46);
    pen.rect(pen.gradient(-270, 130, '#070920', '#141a45', '#3b2f6b'), -401, -271, 802, 542);
    for (let i = 0; i < 90; i++)
      pen.disc(
        i % 4 ? '#7f88c4' : '#fff',
        random.between(-400, 400),
        random.between(-270, 60),
        random.between(0.5, 1.4),
      );
    pen.at(285, -175, () =>
      pen
        .glow('#4aa3ff', 0, 0, 85, 0.5)
        .fill('#3a8bea', earth)
        .clipped(earth, () =>
          pen
            .fill(
              '#63c97a',
              'M-34-30q22-12 26 2t-10 16 2 16-6 30q-12-14-10-26t-14-16zM8-24q20-10 30 6T26 0t-4 24Q8 14 10 0T8-24',
            )
            .stroke('#ffffffcc', 5, 'M-26-14q14-6 26-2M2 28q12 2 22-4M-8-38h20')
            .fill('#0a0d2a99', 'M10-50A54 54 0 0 1-30 44L60 60V-50z'),
        ),
    );
  },
};

/** A strip whose left edge is at x = 0 and top edge at y = 0. */
function band(image: string, height: number, paint: (pen: Pen, random: Random) => void): Sprite {
  return {
    width: FIELD.width,
    height,
    image,
    paint: (pen) => pen.at(-FIELD.width / 2, -height / 2, () => paint(pen, new Random(image))),
  };
}

function skyline(heightAt: (x: number) => number): string {
  let path = 'M-8 200';
  for (let x = -8; x <= FIELD.width + 8; x += 4) path += `L${x} ${heightAt(x)}`;
  return `${path}V200z`;
}

export const mountains = band('farTile', 170, (pen, random) => {
  pen.rect('#262b57', -1, 120, 802, 51);
  for (const x of [260, 560, 120, 690, 410]) {
    const top = random.between(4, 60);
    pen
      .fill('#262b57', `M${x - 120} 122l70 ${(top - 122) * 0.55} 14 6L${x} ${top}l46 44 16-6L${x + 110} 122z`)
      .fill(
        '#3a4079',
        `M${x - 120} 122l70 ${(top - 122) * 0.55} 14 6L${x} ${top}l-8 38 12 18L${x - 30} 122z`,
      );
  }
});

export const hills = band('nearTile', 120, (pen) => {
  pen.at(560, 44, () =>
    pen
      .shape('#6a73ad', '#8d95c8', 2, 'M-30 0a30 30 0 0 1 60 0zM-66 0a17 17 0 0 1 34 0z')
      .stroke('#ffd98a', 4, 'M-14-14h4M-2-14h4M10-14h4M-51-8h4'),
  );
  const crest = skyline((x) => 48 + 14 * Math.sin((x / 400) * TURN + 3.4) + 7 * Math.sin((x / 160) * TURN));
  pen.shape(HILL, '#626aa3', 2, crest);
  for (const x of [90, 300, 470, 700])
    pen.disc('#626aa3', x, 86 + (x % 7), 30, 6).disc('#363c68', x, 85 + (x % 7), 27, 4.5);
});

export const GROUND_MARGIN = 10;

export const ground = band('groundTile', 110, (pen, random) => {
  pen.shape(
    pen.gradient(0, 110, '#cfcbdc', '#9d99b8', '#6f6c94'),
    '#f4f1fa',
    3,
    skyline((x) => GROUND_MARGIN + bump(x)),
  );
  for (let i = 0; i < 26; i++) {
    const [x, y, size] = [
      random.between(20, 780),
      random.between(34, 104),
      random.between(2, i % 5 ? 4 : 15),
    ];
    pen.disc('#dedbea88', x, y + 1.5, size, size / 2.6).disc('#6a668e', x, y, size, size / 2.6);
  }
});

const CRATER_BOX = { width: 108, height: 60 };

/** The pit is drawn wider than its hit box, since a wheel can hang over the rim. */
function sized(pen: Pen, frame: number, draw: () => void): void {
  pen.at(0, 0, draw, 0, (cycle(CRATER_WIDTHS, frame) + 36) / CRATER_BOX.width, 1);
}

export const pit: Sprite = {
  ...CRATER_BOX,
  image: 'craterImage',
  frames: CRATER_WIDTHS.length,
  paint: (pen, frame) =>
    sized(pen, frame, () =>
      pen
        .fill(pen.gradient(-20, 24, HILL, INK, '#090b1c'), 'M-44-23h88L34 8 16 24h-34L-35 6z')
        .stroke('#f4f1fa', 3, 'M-52-16l8-7L-35 6l17 18h34L34 8l10-31 8 7'),
    ),
  paintImage: (pen, image, frame) => sized(pen, frame, () => fitImage(pen, image, CRATER_BOX, true)),
};

/** The second frame is the tall one. */
export const rock: Sprite = {
  width: 56,
  height: 56,
  image: 'rockImage',
  frames: 2,
  paint: (pen, isTall) =>
    pen.at(
      0,
      26,
      () =>
        pen
          .shape('#d9713c', INK, 2.5, 'M-22 0l2-20 10-14 16-1 13 13 3 22z')
          .fill('#ffb073', 'M-18-20l9-12 13-1-4 14-12 8z')
          .fill('#96432c', 'M6-16l12-4 2 18H0z'),
      0,
      1,
      isTall ? 1.45 : 1,
    ),
};

export const sign: Sprite = {
  width: 64,
  height: 120,
  image: 'signImage',
  paint: (pen) =>
    pen
      .stroke('#cfcbdc', 4, 'M0-10v68')
      .glow('#6ff0d0', 0, -30, 30, 0.5)
      .shape(INK, '#6ff0d0', 3, 'M-19-49h38v38h-38z'),
};
