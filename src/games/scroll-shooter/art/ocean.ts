import { crag, theme } from './theme.js';

const INK = '#12303f';

export const ocean = theme({
  ground: '#1687b8',
  fire: ['#fffbe0', '#ffb13d'],

  safe(pen, random): void {
    pen.glow('#0f6ea6', random.between(-8, 8), random.between(-8, 8), 42, random.next() * 0.7);
    for (const y of [-33, 0, 33]) {
      pen.at(random.between(-28, 28), y + random.between(-8, 8), () =>
        pen.stroke(random.pick(['#3fb0d6', '#3fb0d6', '#9be3f0']), 2.5, 'M-16 0q4 5 10 0 6 5 12 0 6 5 10 0'),
      );
    }
  },

  obstacle(pen, random): void {
    const shore = crag(random, 44);
    const top = crag(random, 29);
    pen
      .stroke('#e6fbff', 9, shore)
      .shape('#5b5560', INK, 2, shore)
      .clipped(shore, () =>
        pen
          .at(-5, -7, () => pen.fill('#8d8386', shore))
          .stroke('#5b5560', 2, 'M-44 8l18-4M10 44L6 22M44-14l-20 4'),
      )
      .at(-3, -6, () => pen.shape('#c4b8a8', '#6f676e', 2, top));
    for (let i = 0; i < 4; i++) {
      const [x, y] = [random.between(-19, 12), random.between(-22, 8)];
      pen.disc('#3d7f4a', x + 1, y + 2, 10 - i).disc('#6fbf57', x, y, 9 - i);
    }
  },

  player(pen, frame): void {
    pen.mirrored(() => {
      pen.stroke('#e6fbff99', 3, `M13-26Q29-4 ${31 + (frame % 2) * 2} 34`);
      for (let i = 0; i < 3; i++) pen.disc('#e6fbffcc', 4 + i * 6, 36 + ((frame + i * 2) % 4) * 3, 5 - i);
    });
    pen
      .shape('#f0483e', INK, 2.5, 'M0-43Q28-18 23 31h-46Q-28-18 0-43z')
      .fill('#ffe9c2', 'M0-34Q20-14 17 25h-34Q-20-14 0-34z')
      .stroke(INK, 4, 'M0-18v-15')
      .disc(INK, 0, -17, 6)
      .shape('#7fdcf5', INK, 2, 'M-13-2Q0-12 13-2v20h-26z')
      .shape('#fff', INK, 2, 'M-13 4h26v14h-26z')
      .shape('#ffc933', INK, 2, 'M-6 22h12v12H-6z');
  },

  enemy(pen, frame): void {
    const tip = [-28, -10, 20, -6][frame] ?? 0;
    pen
      .shape('#aab9c9', INK, 2, `M12 2Q16 ${tip * 0.7} 4 ${tip}Q2 ${tip / 3} -4 2z`)
      .shape('#ffb13d', INK, 2, 'M27-7l11 5-11 3z')
      .shape('#fff', INK, 2, 'M-36-4l16 5Q0-6 12-5c2-11 17-9 17 1Q28 16 2 17-14 16-22 8l-13 1 4-6z')
      .disc(INK, 22, -5, 2)
      .stroke(INK, 1.5, 'M18-10l7 3')
      .shape('#dbe5ee', INK, 2, `M8 4Q4 ${tip * 0.8} -18 ${tip * 1.05}Q-10 ${tip / 2} -12 5z`)
      .disc(INK, -16, tip, 3);
  },
});
