import { oval, TURN, type Pen } from '../../../platform/pen.js';
import type { Sprite } from '../../../platform/sprite.js';
import { Random } from '../../../sim/random.js';
import { FIELD } from '../rules.js';
import { sheetSprite } from './sheet.js';

const INK = '#3a1c14';
const FIRE_FRAMES = 8;

export const FIRES = [
  [110, 52],
  [270, 52],
  [450, 52],
  [610, 52],
] as const;

/** A temple court in the evening: flagstones and a sun mosaic, below a wall. */
export const arena: Sprite = {
  ...FIELD,
  image: 'backgroundImage',
  opaque: true,
  paint: (pen) => pen.at(-FIELD.width / 2, -FIELD.height / 2, () => paintCourt(pen, new Random('court'))),
};

function masonry(
  pen: Pen,
  random: Random,
  top: number,
  bottom: number,
  width: number,
  height: number,
  tones: string[],
): void {
  for (let y = top, row = 0; y < bottom; y += height, row++) {
    for (let x = (row % 2) * (-width / 2); x < FIELD.width; x += width) {
      const tone = random.pick(tones);
      pen
        .shape(tone, tone, 6, `M${x + 4} ${y + 4}h${width - 8}v${height - 8}h${8 - width}z`)
        .rect('#ffffff22', x + 4, y + 1, width - 8, 2);
    }
  }
}

function paintCourt(pen: Pen, random: Random): void {
  pen.rect('#c98c52', 0, 0, 720, 540);
  masonry(pen, random, 96, 540, 80, 52, ['#e6b273', '#e2ab6b', '#eaba7e', '#dfa667']);
  for (let i = 0; i < 14; i++) {
    pen.at(random.between(50, 670), random.between(120, 500), () =>
      i % 2
        ? pen.stroke('#c98c52', 1.5, 'M0 0l7 5 2 8m-2-8l8-2')
        : pen.stroke('#9aa04a', 2.5, 'M0 0l-5-7M1 0V-10M2 0l6-6'),
    );
  }
  pen.at(
    360,
    308,
    () => {
      pen.shape('#dd9d5c', '#c07c45', 4, oval(0, 0, 138)).stroke('#7fae98', 7, oval(0, 0, 122));
      for (let i = 0; i < 16; i++)
        pen.at(
          0,
          0,
          () => pen.fill(i % 2 ? '#d2844c' : '#f1c988', `M-13-54L0 ${i % 2 ? -92 : -112} 13-54z`),
          (i * TURN) / 16,
        );
      pen.shape('#f1c988', '#d2844c', 4, oval(0, 0, 46)).stroke('#dd9d5c', 4, oval(0, 0, 26));
    },
    0,
    1,
    0.85,
  );

  pen.rect('#57262a', 0, 0, 720, 96);
  masonry(pen, random, 0, 96, 48, 24, ['#8f4234', '#9c4b38', '#843b33']);
  pen.rect(pen.gradient(96, 130, '#3a1c1466', '#3a1c1400'), 0, 96, 720, 34);
  for (const [x, y] of FIRES) pen.glow('#ffb347', x, y + 14, 105, 0.45);
  pen
    .shape('#7a3630', INK, 3, 'M722 96h-32v418H30V96H-2v446h724z')
    .stroke('#b3603f', 4, 'M695 100v419H25V100');
  pen.at(360, 0, () =>
    pen.shape('#2a1420', '#e6b273', 7, 'M-32 93V52a32 32 0 0 1 64 0v41').mirrored(() => {
      pen
        .shape('#178a8c', INK, 2, 'M152 0h36v58l-18 14-18-14z')
        .fill('#ffd24a', 'M170 22l10 13-10 13-10-13z');
      for (const y of [150, 300, 450, 524]) {
        for (let leaf = 0; leaf < 7; leaf++) {
          pen.at(
            350,
            y,
            () => pen.shape(leaf % 2 ? '#3f9150' : '#69b552', '#1f4a2c', 1.5, 'M0 0q-11-16 0-32 11 16 0 32'),
            leaf * 0.9 + y,
          );
        }
      }
    }),
  );
}

export const fire = sheetSprite(72, FIRE_FRAMES, 'fireImage', (pen, frame) => {
  ['#e8402a', '#ff9a26', '#fff0a0'].forEach((colour, layer) => {
    const phase = (frame / FIRE_FRAMES) * TURN + layer;
    const lean = Math.sin(phase) * 7;
    const tip = -44 + Math.cos(2 * phase) * 4;
    const flame = `M-15 0Q-22-14 ${-12 - lean / 2}-28L-7-20Q-8-34 ${lean} ${tip}Q8-30 8-22l${6 + lean / 3}-8Q22-12 15 0z`;
    pen.at(0, 13, () => pen.fill(colour, flame), 0, 1 - layer * 0.28);
  });
  pen.shape('#c9962e', INK, 2, 'M-4 22h8l5 12H-9z').shape('#e8b83e', INK, 2, 'M-20 11h40Q16 25 0 25t-20-14z');
});

export const dust: Sprite = {
  width: 28,
  height: 28,
  frames: 5,
  paint: (pen, frame) => pen.faded(0.8 - frame * 0.15, () => pen.disc('#fff3dc', 0, 0, 5 + frame * 2)),
};
