import type { BodySnapshot } from '../sim/body.js';
import { rasterise, type FindImage, type Sprite } from './sprite.js';

/** Puts sprites on the canvas: pre-scaled bitmaps at whole device pixels, which is the cheapest way. */
export class Painter {
  /** Device pixels to a field pixel. */
  scale = 1;
  /** Seconds from the latest tick back to the moment being drawn: 0 or slightly less. */
  lag = 0;
  /** Device pixels by which everything is shifted while the screen shakes. */
  shake = 0;
  context: CanvasRenderingContext2D | null = null;
  readonly #findImage: FindImage;
  #bitmaps = new WeakMap<Sprite, HTMLCanvasElement[]>();

  constructor(findImage: FindImage) {
    this.#findImage = findImage;
  }

  /** After a change of size or image, or a lost context. */
  forgetBitmaps(): void {
    this.#bitmaps = new WeakMap();
  }

  /** Field pixels as whole device pixels. */
  toDevice(length: number): number {
    return Math.round(length * this.scale) | 0;
  }

  /** Draws by the top-left corner in device pixels. Frames count round and round. */
  blit(sprite: Sprite, left: number, top: number, frame = 0): void {
    this.context?.drawImage(this.#bitmap(sprite, frame), left, top + this.shake);
  }

  /** Draws by the centre, in field pixels. */
  draw(sprite: Sprite, x: number, y: number, frame = 0): void {
    this.blit(sprite, this.toDevice(x - sprite.width / 2), this.toDevice(y - sprite.height / 2), frame);
  }

  /** Draws on a body's centre, or near it, at its place between two ticks. */
  drawOn(body: BodySnapshot, sprite: Sprite, frame = 0, offsetX = 0, offsetY = 0): void {
    const left = body.x + body.vx * this.lag + (body.width - sprite.width) / 2 + offsetX;
    const top = body.y + body.vy * this.lag + (body.height - sprite.height) / 2 + offsetY;
    this.blit(sprite, this.toDevice(left), this.toDevice(top), frame);
  }

  /** An iterator would allocate for every body in every frame. */
  drawOnEach(bodies: readonly BodySnapshot[], sprite: Sprite): void {
    for (let i = 0; i < bodies.length; i++) this.drawOn(bodies[i] as BodySnapshot, sprite);
  }

  #bitmap(sprite: Sprite, frame: number): HTMLCanvasElement {
    let frames = this.#bitmaps.get(sprite);
    if (!frames) this.#bitmaps.set(sprite, (frames = []));
    const index = (frame | 0) % (sprite.frames ?? 1);
    return (frames[index] ??= rasterise(sprite, index, this.scale, this.#findImage));
  }
}
