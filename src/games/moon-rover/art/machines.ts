import { oval } from '../../../platform/pen.js';
import type { Sprite } from '../../../platform/sprite.js';
import { turningSprite } from '../../../platform/turning-sprite.js';
import { INK } from './landscape.js';

export const chassis: Sprite = {
  width: 96,
  height: 72,
  image: 'playerImage',
  paint: (pen) =>
    pen
      .stroke('#cfd4ee', 2, 'M-30-4l-5-24')
      .fill('#ff5f7e', 'M-35-29l-11 4 12 4z')
      .shape('#8d95c8', INK, 2, 'M-7-4v-24h6v24zM28 2h16v6H28z')
      .shape('#8fe6ff66', '#d8f7ff', 1.5, 'M2-4v-6a13 13 0 0 1 26 0v6z')
      .shape('#fff', INK, 1.5, oval(14, -11, 7))
      .disc('#ffb13d', 17, -11, 4, 3.5)
      .shape('#f4f1fa', INK, 2.5, 'M-36-6h62l11 9-4 12h-65l-5-8z')
      .fill('#ff8a3d', 'M-36 4h71l-1 4h-69z')
      .shape('#2f6fd6', INK, 2, 'M-28-13h17v7h-17z')
      .glow('#fff3b0', 33, 0, 8),
};

export const wheel = turningSprite(26, 12, 'wheelImage', (pen) =>
  pen
    .shape('#2a2f52', INK, 2, oval(0, 0, 10.5))
    .stroke('#aab1dc', 2, 'M0 0V-7M0 0l6 3.5M0 0l-6 3.5')
    .disc('#ff8a3d', 0, 0, 3),
);

export const saucer: Sprite = {
  width: 72,
  height: 48,
  image: 'enemyImage',
  frames: 3,
  paint(pen, frame): void {
    pen
      .glow('#ff5f7e', 0, 10, 14)
      .shape('#6ff0d0', INK, 2, 'M-13-3a13 14 0 0 1 26 0z')
      .mirrored(() => pen.stroke(INK, 2.5, 'M3-7l4-3'))
      .shape(pen.gradient(-6, 12, '#ff9db0', '#d12f62'), INK, 2, 'M-32 4L-15-5h30L32 4 14 12h-28z');
    for (let light = 0; light < 5; light++)
      pen.disc(light % 3 === frame ? '#fff' : '#7a1c45', light * 10 - 20, 4, 2.4);
  },
};

/** The second frame is the drill that digs. */
export const bomb: Sprite = {
  width: 32,
  height: 32,
  image: 'bulletImage',
  frames: 2,
  paint: (pen, digs) =>
    digs
      ? pen
          .glow('#ffd23e', 0, 0, 16, 0.7)
          .shape('#ffd23e', INK, 2, 'M-9-10H9L0 13z')
          .stroke(INK, 1.5, 'M-6-3L6-6M-3 4l7-3')
      : pen.glow('#ff5f7e', 0, 0, 16).shape('#ff5f7e', '#fff', 2, oval(0, 0, 7)),
};

export const MISSILE_UPWARD = 3;

export const missile = turningSprite(32, 4, 'missileImage', (pen) =>
  pen.stroke('#6ff0d0', 10, 'M-10 0H10').stroke('#fff', 4, 'M-6 0H10'),
);
