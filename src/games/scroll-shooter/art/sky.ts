import { oval, type Pen } from '../../../platform/pen.js';
import { theme } from './theme.js';

const INK = '#232849';

/** Lobes around a square, which make a storm that fills its tile. */
const LOBES = [
  [-28, -27],
  [0, -30],
  [28, -27],
  [-30, 1],
  [30, 1],
  [-27, 28],
  [0, 29],
  [27, 28],
  [0, 0],
] as const;

function propeller(pen: Pen, frame: number): void {
  pen.disc('#ffffff88', 0, 0, 17, 3).disc(INK, 0, 0, [16, 8, 13, 4][frame] ?? 0, 1.6);
}

export const sky = theme({
  ground: '#8fd0f7',
  fire: ['#fff6c9', '#f4602f'],

  safe(pen, random, variant): void {
    pen.at(random.between(-14, 14), random.between(-24, 24), () => {
      if (variant % 2)
        pen.fill('#dff2fe', 'M-22 11a9 9 0 0 1 0-18 15 15 0 0 1 28-5 11 11 0 0 1 16 7 8 8 0 0 1 0 16z');
      else if (variant % 4) pen.stroke('#b4e1fb', 4, 'M-18 0h26M-4 9h24');
    });
  },

  obstacle(pen, random): void {
    const lobes = LOBES.map(([x, y]) => [x, y, x || y ? random.between(16, 18.5) : 27] as const);
    for (const [x, y, radius] of lobes) pen.disc(INK, x, y, radius + 2);
    for (const [x, y, radius] of lobes) pen.disc('#414878', x, y, radius);
    for (const [x, y, radius] of lobes) pen.disc(y < 0 ? '#757fb5' : '#565f96', x - 1, y - 4, radius - 4);
    pen.at(random.between(-8, 8), 4, () =>
      pen.glow('#ffe14d', 0, 0, 30, 0.4).shape('#ffe14d', INK, 2, 'M2-26L-13 3h11L-6 28 14-6H3l9-20z'),
    );
  },

  player(pen, frame): void {
    pen.mirrored(() =>
      pen
        .stroke('#ffffffaa', 2.5, `M33 ${10 + frame * 3}v${16 + frame * 2}`)
        .shape('#ffc933', INK, 2.5, 'M0-20l33 3q8 2 7 9t-8 8L0 4zM0 24l16 4q4 7-2 9H0z')
        .disc('#fff', 27, -8, 5.5)
        .disc('#e8433f', 27, -8, 3),
    );
    pen
      .shape('#e8433f', INK, 2.5, 'M-9-32q9-7 18 0Q13 0 2 40h-4Q-13 0-9-32z')
      .shape('#c9f1ff', INK, 2, oval(0, -6, 5, 9))
      .at(0, -38, () => propeller(pen, frame));
  },

  enemy(pen, frame): void {
    pen
      .shape('#1f8f7a', INK, 2, 'M-34-16h8l8 10Q20-12 30-5v13Q4 16-32 2z')
      .stroke('#fff', 3, `M2-12q-8 ${frame % 2 ? -4 : 3} -16 ${frame - 3}`)
      .shape('#8a5a3c', INK, 2, oval(4, -12, 5))
      .stroke(INK, 2, 'M12-22V10M22-22V10M16 12l2 8')
      .shape('#f6f0dc', INK, 2, `${oval(16, -23, 16, 3.5)}${oval(13, 9, 16, 3.5)}`)
      .disc(INK, 18, 22, 4.5)
      .at(34, 1, () => propeller(pen, frame), Math.PI / 2);
  },
});
