import { fitImage, type Orientation, type Size, type Sprite } from '../../../engine.js';
import { FIELD, PORTRAIT_FIELD } from '../field.js';

/** Seen through the clear parts of the page's picture. */
const NIGHT = '#0d0b26';

function background({ width, height }: Size): Sprite<'backgroundImage'> {
  return {
    width,
    height,
    image: 'backgroundImage',
    opaque: true,
    paint: (pen) => pen.rect(NIGHT, -width, -height, 2 * width, 2 * height),
    paintImage: (pen, still) => fitImage(pen, { ...still, fit: still.fit ?? 'cover' }, { width, height }),
  };
}

/** Drawn only when a page gives a picture for it. */
export const BACKGROUNDS: Record<Orientation, Sprite<'backgroundImage'>> = {
  landscape: background(FIELD),
  portrait: background(PORTRAIT_FIELD),
};
