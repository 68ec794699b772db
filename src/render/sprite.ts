import type { Size } from '../core/box.js';
import { attributeName } from '../core/options.js';
import { Pen } from './pen.js';

/** A picture as drawing code, rasterised once per size and frame. Sizes are in field pixels. */
export interface Sprite<Image extends string = never> extends Size {
  /** 1 unless given. */
  frames?: number;
  /** The option whose URL replaces the drawing. */
  image?: Image;
  /** What a page's `<img data-game-image>` calls it: one word, such as a body's kind. Unless given, it follows from `image`. */
  name?: string;
  /** Follows the name, as in `item-rare`. A picture for the name alone serves every breed. */
  breed?: string;
  /** Puts it in the help, under the label that is its whole name in camel case. */
  role?: 'hazard' | 'reward';
  /** Fire, smoke or wreckage, which `effects="soft"` replaces with sparkles. */
  isHarsh?: boolean;
  /** Draws that image. Unless given, it is stretched over an opaque sprite and fitted inside any other. */
  paintImage?(pen: Pen, image: HTMLImageElement, frame: number): void;
  /** Covers every pixel, as tiles and backgrounds do, which makes it cheaper to draw. */
  opaque?: boolean;
  /** Stays the right way up in a turned view, as text should. Its size is then as the screen has it. */
  upright?: boolean;
  /** Drawn underneath, once, and seen through the clear parts. */
  base?: Sprite<Image>;
  /** Draws with the origin at the centre. */
  paint(pen: Pen, frame: number): void;
}

/** Gives a sprite its type, so that a game compiles only if it has the image option that the sprite names. */
export function defineSprite<Image extends string = never>(sprite: Sprite<Image>): Sprite<NoInfer<Image>> {
  return sprite;
}

/** Such as `player` or `item-rare`. Empty for a sprite that no page can replace. */
export function pictureName({
  image = '',
  name = image.replace(/(Image|Tile)$/, ''),
  breed,
}: Sprite<string>): string {
  return attributeName(breed ? `${name}-${breed}` : name);
}

export type FindImage = (option: string) => HTMLImageElement | undefined;

export function rasterise(
  sprite: Sprite<string>,
  frame: number,
  {
    scale,
    isTurned,
    font,
    findImage,
  }: { scale: number; isTurned: boolean; font: string; findImage: FindImage },
): HTMLCanvasElement {
  if (typeof sprite.paint !== 'function')
    throw new TypeError('That is no sprite. `drawOn` takes the body first.');
  const canvas = document.createElement('canvas');
  // Rounding up lets neighbouring tiles overlap by a pixel where they would otherwise leave a seam.
  const [width, height] = isTurned ? [sprite.height, sprite.width] : [sprite.width, sprite.height];
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const context = canvas.getContext('2d', { alpha: !sprite.opaque });
  if (context) {
    context.translate(canvas.width / 2, canvas.height / 2);
    context.scale(canvas.width / width, canvas.height / height);
    if (isTurned) context.transform(0, -1, 1, 0, 0, 0);
    context.imageSmoothingQuality = 'high';
    paintLayers(new Pen(context, font), sprite, frame, findImage);
  }
  return canvas;
}

function paintLayers(pen: Pen, sprite: Sprite<string>, frame: number, findImage: FindImage): void {
  if (sprite.base) paintLayers(pen, sprite.base, frame, findImage);
  const image = sprite.image && findImage(sprite.image);
  // Built-in art stays under an opaque sprite's image, whose clear parts would otherwise be black.
  if (!image || (sprite.opaque && !sprite.base)) sprite.paint(pen, frame);
  if (image && sprite.paintImage) sprite.paintImage(pen, image, frame);
  else if (image) fitImage(pen, image, sprite, sprite.opaque);
}

export function fitImage(pen: Pen, image: HTMLImageElement, box: Size, stretches = false): void {
  // An SVG with only a viewBox may report no size.
  const ratio = image.naturalWidth / image.naturalHeight || 1;
  const width = stretches ? box.width : Math.min(box.width, box.height * ratio);
  const height = stretches ? box.height : width / ratio;
  pen.context.drawImage(image, -width / 2, -height / 2, width, height);
}
