import type { Replacement } from './picture.js';
import { rasterise, type Raster } from './rasterise.js';
import type { Sprite } from './sprite.js';

/** One sprite's bitmaps at one size: a bitmap for each frame, and for each still of the page's that stands in for it. */
export class Bitmaps {
  readonly replacement: Replacement | undefined;
  readonly #underneath: Replacement | undefined;
  readonly #frames: number;
  readonly #made: HTMLCanvasElement[] = [];

  constructor(
    private readonly sprite: Sprite<string>,
    private readonly raster: Raster,
  ) {
    this.replacement = raster.findReplacement(sprite);
    this.#underneath = sprite.base && raster.findReplacement(sprite.base);
    const hidesFrames = this.replacement && !sprite.paintImage && !sprite.opaque;
    this.#frames = hidesFrames ? 1 : (sprite.frames ?? 1);
  }

  /** The time comes in an object, since a fraction that is passed to a function is allocated. */
  get(frame: number, variant: number, clock: { seconds: number }): HTMLCanvasElement {
    const { replacement } = this;
    const ownFrame = (frame | 0) % this.#frames;
    let still = this.#underneath ? this.#underneath.indexAt(variant, clock.seconds) : 0;
    if (replacement) still = still * replacement.stills.length + replacement.indexAt(variant, clock.seconds);
    return (this.#made[still * this.#frames + ownFrame] ??= rasterise(this.sprite, ownFrame, {
      ...this.raster,
      variant,
      seconds: clock.seconds,
    }));
  }
}
