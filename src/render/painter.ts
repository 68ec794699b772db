import type { BodySnapshot } from '../core/body.js';
import type { Sprite } from './sprite.js';

/** Puts sprites on the field. Places are in field pixels, and frames count round and round. */
export interface Painter<Image extends string = never> {
  /** Seconds from the latest tick back to the moment being drawn: 0 or slightly less. */
  readonly lag: number;
  /** Draws by the centre. `variant`, any whole number, picks among a page's several pictures for the sprite. */
  draw(sprite: Sprite<Image>, x: number, y: number, frame?: number, variant?: number): void;
  /** Draws by the top-left corner. Tiles that are placed this way meet without a seam. */
  place(sprite: Sprite<Image>, left: number, top: number, frame?: number, variant?: number): void;
  /** Draws on a body's centre, or near it, at its place between two ticks. The body keeps one variant. */
  drawOn(body: BodySnapshot, sprite: Sprite<Image>, frame?: number, offsetX?: number, offsetY?: number): void;
  drawOnEach(bodies: readonly BodySnapshot[], sprite: Sprite<Image>): void;
  /** The variant that `drawOn` would give this body. */
  variantOf(body: object, sprite: Sprite<Image>): number;
  /** Whether a picture of the page's stands in for the sprite. */
  isReplaced(sprite: Sprite<Image>): boolean;
  /** Repeats a sprite across the field, scrolled `distance` to the left. */
  drawBand(sprite: Sprite<Image>, distance: number, top: number): void;
  /** Calls `draw` with the pen's origin on a body's centre, at its place between two ticks. */
  around(body: BodySnapshot, draw: () => void): void;
}
