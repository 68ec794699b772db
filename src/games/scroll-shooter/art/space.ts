import { oval } from '../../../platform/pen.js';
import { crag, theme } from './theme.js';

const INK = '#0d0b26';

export const space = theme({
  ground: '#14123a',
  fire: ['#fff3b0', '#ff7a45'],

  safe(pen, random, variant): void {
    pen.glow(
      variant % 2 ? '#5b2a9e' : '#1d4fa8',
      random.between(-8, 8),
      random.between(-8, 8),
      42,
      (variant % 3) * 0.08,
    );
    for (let i = 0; i < 5; i++) {
      pen.disc(
        random.pick(['#fff', '#9fb4ff', '#5d61b0', '#5d61b0']),
        random.between(-47, 47),
        random.between(-47, 47),
        random.between(0.6, 1.5),
      );
    }
    if (variant === 5)
      pen.glow('#9fd8ff', 18, -14, 10, 0.5).fill('#fff', 'M18-21q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7');
  },

  obstacle(pen, random): void {
    const rock = crag(random, 47);
    const [flipX, flipY] = [random.pick([-1, 1]), random.pick([-1, 1])];
    pen.fill('#6b4560', rock).clipped(rock, () => {
      pen.at(-6, -8, () => pen.fill(pen.gradient(-50, 50, '#e0a884', '#a26d6e'), rock));
      for (const [x, y, size] of [
        [-17, -16, 12],
        [17, 6, 9],
        [-12, 19, 7],
        [19, -25, 5],
      ] as const) {
        const radius = size * random.between(0.7, 1.15);
        pen.at(x * flipX + random.between(-7, 7), y * flipY + random.between(-7, 7), () =>
          pen
            .disc('#f3c9a1', 1, 2, radius)
            .disc('#6b4560', 0, 0, radius)
            .disc('#8f5d68', 1.5, 2, radius - 2.5),
        );
      }
    });
    pen.stroke(INK, 3, rock);
  },

  player(pen, frame): void {
    const flame = 13 + (frame % 2) * 5 + frame;
    pen.mirrored(() =>
      pen
        .glow('#38d6ff', 14, 34, 16, 0.5)
        .fill('#38d6ff', `M8 28h12L14 ${28 + flame}z`)
        .fill('#fff', `M11 28h6L14 ${24 + flame * 0.7}z`)
        .shape('#c3cdf5', INK, 2.5, 'M6-14L34 12v14L8 20z')
        .shape('#ff5470', INK, 2.5, 'M31 0l4-9 4 9v25l-8 4z')
        .shape('#6873b8', INK, 2.5, 'M8 8q6-8 12 0v21H8z'),
    );
    pen
      .shape('#f6f8ff', INK, 2.5, 'M0-42Q14-22 12 12L7 26H-7L-12 12Q-14-22 0-42z')
      .fill('#ff5470', 'M0-40l6 11H-6zM-2 8h4v16h-4z')
      .shape(pen.gradient(-22, 2, '#9df3ff', '#2277e8'), INK, 2, oval(0, -10, 6, 12));
  },

  enemy(pen, frame): void {
    const bob = frame % 2;
    pen
      .shape('#7ee9ff44', '#a9f0ff', 1.5, 'M-20 4V-8a20 20 0 0 1 40 0V4z')
      .shape('#8cf05a', INK, 2, `M-12 6V${-7 + bob}a12 12 0 0 1 24 0V6z`)
      .disc('#fff', 2, -8 + bob, 6.5)
      .disc(INK, 4, -8 + bob, 3.2)
      .shape('#5b34b8', INK, 2, oval(0, 18, 17, 7))
      .shape(pen.gradient(0, 22, '#d79bff', '#8a4ae6'), INK, 2.5, 'M-36 12Q-26 0 0 1q26-1 36 11Q0 27-36 12z');
    for (let i = 0; i < 4; i++)
      pen.disc(i === frame ? '#fff' : '#ffd23e', i * 14 - 21, i % 3 ? 13 : 11, i === frame ? 3.6 : 2.6);
  },
});
