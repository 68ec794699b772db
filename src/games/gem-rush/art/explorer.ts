import { oval, type Pen } from '../../../platform/pen.js';
import { FACINGS } from '../rules.js';
import { sheetSprite } from './sheet.js';

const INK = '#3a1c14';
const FUR = '#f47b2a';
const CREAM = '#fff3dc';
const COAT = '#178a8c';

/** For each facing: standing, then four steps. */
export const POSES = 5;
const STRIDES = [0, 1, 0, -1, 0];

/** A fox in a teal coat. */
export const explorer = sheetSprite(72, FACINGS.length * POSES, 'playerImage', (pen, frame) => {
  const facing = FACINGS[Math.floor(frame / POSES)];
  const pose = frame % POSES;
  const stride = STRIDES[pose] ?? 0;
  const bounce = pose && !stride ? -2 : 0;
  pen.disc('#3a1c1440', 0, 29, 18, 5);
  if (facing === 'left' || facing === 'right')
    pen.at(0, bounce, () => sideways(pen, stride), 0, facing === 'left' ? -1 : 1, 1);
  else pen.at(0, bounce, () => upright(pen, stride, facing === 'down'));
});

function tail(pen: Pen, x: number, angle: number): void {
  const path = 'M0 0Q-18 6-22-16-4-16 0 0z';
  pen.at(
    x,
    19,
    () =>
      pen
        .fill(FUR, path)
        .clipped(path, () => pen.disc(CREAM, -21, -15, 9))
        .stroke(INK, 2, path),
    angle,
  );
}

function upright(pen: Pen, stride: number, isFacingUs: boolean): void {
  if (isFacingUs) tail(pen, -7, stride * 0.25);
  for (const side of [-1, 1]) {
    pen
      .disc(INK, side * 6, 27 + side * stride * 3, 5, 4)
      .shape(FUR, INK, 2, oval(side * 14, 14 - side * stride * 3, 4));
  }
  pen.shape(COAT, INK, 2, 'M-9 2H9l4 20q-13 5-26 0z').shape('#ffd24a', INK, 2, 'M-10 3Q0 12 10 3z');
  if (!isFacingUs) tail(pen.shape('#a8642e', INK, 2, 'M-7 7H7v10H-7z'), 3, -0.5 + stride * 0.3);
  pen.mirrored(() =>
    pen.shape(FUR, INK, 2, 'M4-22l13-10 1 18z').fill(isFacingUs ? CREAM : INK, 'M10-22l5-5v9z'),
  );
  pen.shape(FUR, INK, 2, 'M0-24q16 0 18 14l4 4Q12 5 0 5t-22-11l4-4q2-14 18-14z');
  if (!isFacingUs) return;
  pen.mirrored(() =>
    pen.fill(CREAM, 'M0-2q6-9 19-4Q11 4 0 4z').disc(INK, 7, -11, 2.4, 3.2).disc('#fff', 7.6, -12, 1),
  );
  pen.disc(INK, 0, -2.5, 3, 2.2);
}

function sideways(pen: Pen, stride: number): void {
  tail(pen, -7, stride * 0.2 - 0.2);
  pen
    .disc(INK, stride * 9 + 2, 27, 6, 4)
    .disc(INK, -stride * 9 - 1, 27, 6, 4)
    .shape(COAT, INK, 2, 'M-7 2H7l3 20q-10 5-20 0z')
    .shape('#a8642e', INK, 2, 'M-14 5h7v12h-7z')
    .shape(FUR, INK, 2, oval(1 - stride * 6, 15, 4))
    .shape('#ffd24a', INK, 2, 'M-7 3Q2 11 9 3z')
    .shape(FUR, INK, 2, 'M0-22l5-11 6 14zM-13-16l1-17 12 11z')
    .shape(FUR, INK, 2, 'M-15-8q0-16 15-16 12 0 14 12l10 4Q18 5 0 5q-15 0-15-13z')
    .fill(CREAM, 'M-6 3Q2-9 22-6 16 4 0 4z')
    .disc(INK, 23, -8, 2.8)
    .disc(INK, 7, -12, 2.4, 3.2)
    .disc('#fff', 7.6, -13, 1);
}
