import type { Size } from '../core/box.js';
import type { Pen } from './pen.js';

export type Fit = 'contain' | 'cover' | 'fill';

/** One of a page's images. Pixels are never read back, so any origin will do. */
export interface Picture {
  image: HTMLImageElement;
  /** How many equal frames stand side by side in it. */
  frames: number;
  fps: number;
  /** Unless given, the sprite decides. */
  fit?: Fit | undefined;
  /** It came from an attribute, where a game may guess at a strip from its shape. */
  isBare?: boolean;
}

/** A picture at one of its frames. */
export interface Still extends Picture {
  frame: number;
}

/** What a page shows in place of one sprite: one picture, or several as variants. */
export class Replacement {
  readonly stills: readonly Still[];
  /** Where each variant's frames begin among the stills. */
  readonly #starts: number[] = [];

  constructor(readonly variants: readonly Picture[]) {
    const stills: Still[] = (this.stills = []);
    for (const picture of variants) {
      this.#starts.push(stills.length);
      for (let frame = 0; frame < picture.frames; frame++) stills.push({ ...picture, frame });
    }
  }

  /** Which still shows. `variant` is any whole number. */
  indexAt(variant: number, seconds: number): number {
    const which = Math.abs(variant | 0) % this.variants.length;
    const { frames, fps } = this.variants[which] as Picture;
    return (this.#starts[which] as number) + (((seconds * fps) | 0) % frames);
  }
}

/** Draws a page's picture in a box around the origin. `stretches` counts only if the page has named no fit. */
export function fitImage(pen: Pen, still: Still, box: Size, stretches = false): void {
  const { image, frames, frame, fit = stretches ? 'fill' : 'contain' } = still;
  // An SVG with only a viewBox may report no size.
  const ratio = image.naturalWidth / frames / image.naturalHeight || 1;
  const width =
    fit === 'fill' ? box.width : Math[fit === 'cover' ? 'max' : 'min'](box.width, box.height * ratio);
  const height = fit === 'fill' ? box.height : width / ratio;
  const draw = (): void =>
    pen.context.drawImage(image, -width * (frame + 0.5), -height / 2, width * frames, height);
  // Browsers disagree on what a source rectangle means for an SVG or a `srcset`, so the rest is clipped away.
  const [across, down] = [Math.min(width, box.width), Math.min(height, box.height)];
  if (frames > 1 || fit === 'cover')
    pen.clipped(`M${-across / 2} ${-down / 2}h${across}v${down}h${-across}z`, draw);
  else draw();
}
