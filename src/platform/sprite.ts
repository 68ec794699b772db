import { Pen } from './pen.js';

/** A picture as drawing code, rasterised once per size and frame. Sizes are in field pixels. */
export interface Sprite {
  width: number;
  height: number;
  /** 1 unless given. */
  frames?: number;
  /** The option whose URL replaces the drawing. */
  image?: string;
  /** Whether that image may be a strip of square frames. */
  sheet?: boolean;
  /** Tiles and backgrounds: a custom image is stretched to fill it, and not fitted inside. */
  stretch?: boolean;
  /** Covers every pixel, which makes it cheaper to draw. */
  opaque?: boolean;
  /** Drawn underneath, once, and seen through the clear parts. */
  base?: Sprite;
  /** Draws with the origin at the centre. */
  paint(pen: Pen, frame: number): void;
}

export type FindImage = (option: string) => HTMLImageElement | undefined;

/** A wider picture than this many squares is a strip of frames, and a narrower one a still. */
const FEWEST_SHEET_FRAMES = 3;

export function rasterise(sprite: Sprite, frame: number, scale: number, findImage: FindImage): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  // Rounding up lets neighbouring tiles overlap by a pixel where they would otherwise leave a seam.
  canvas.width = Math.ceil(sprite.width * scale);
  canvas.height = Math.ceil(sprite.height * scale);
  const context = canvas.getContext('2d', { alpha: !sprite.opaque });
  if (context) {
    context.translate(canvas.width / 2, canvas.height / 2);
    context.scale(canvas.width / sprite.width, canvas.height / sprite.height);
    context.imageSmoothingQuality = 'high';
    paintLayers(new Pen(context), sprite, frame, findImage);
  }
  return canvas;
}

function paintLayers(pen: Pen, sprite: Sprite, frame: number, findImage: FindImage): void {
  if (sprite.base) paintLayers(pen, sprite.base, frame, findImage);
  const image = sprite.image && findImage(sprite.image);
  // Built-in art stays under an opaque sprite's image, whose clear parts would otherwise be black.
  if (!image || (sprite.opaque && !sprite.base)) sprite.paint(pen, frame);
  if (image) paintImage(pen, sprite, frame, image);
}

function paintImage(pen: Pen, sprite: Sprite, frame: number, image: HTMLImageElement): void {
  // An SVG with only a viewBox may report no size.
  const ratio = image.naturalWidth / image.naturalHeight || 1;
  const cells = sprite.sheet && Number.isInteger(ratio) && ratio >= FEWEST_SHEET_FRAMES ? ratio : 1;
  const cell = Math.floor((frame * cells) / (sprite.frames ?? 1));
  const width = sprite.stretch ? sprite.width : Math.min(sprite.width, (sprite.height * ratio) / cells);
  const height = sprite.stretch ? sprite.height : (width * cells) / ratio;
  const draw = (): void => pen.context.drawImage(image, -width * (cell + 0.5), -height / 2, width * cells, height);
  if (cells === 1) draw();
  else pen.clipped(`M${-width / 2} ${-height / 2}h${width}v${height}h${-width}z`, draw);
}
