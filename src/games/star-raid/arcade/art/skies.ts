import type { Sprite } from '../../../../engine.js';
import { night, type Scenery } from '../../art/scenery.js';
import { WASHES } from './palette.js';

/** Tints the built-in drawing. A page's own image is left as it is. */
function washed(sprite: Sprite<string>, wash: string): Sprite<string> {
  const { width, height } = sprite;
  return {
    ...sprite,
    paint(pen, frame): void {
      sprite.paint(pen, frame);
      pen.context.globalCompositeOperation = 'source-atop';
      pen.rect(wash, -width / 2, -height / 2, width, height).context.globalCompositeOperation = 'source-over';
    },
  };
}

/** One for each wave, in turn. */
export const skies: Scenery[] = [
  night,
  ...WASHES.map(
    (wash) =>
      Object.fromEntries(
        Object.entries(night).map(([name, sprite]) => [name, washed(sprite, wash)]),
      ) as Scenery,
  ),
];
