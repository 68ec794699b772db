import type { BodySnapshot } from '../core/body.js';
import { centreX, centreY } from '../core/box.js';
import type { Painter } from './painter.js';
import { Pen } from './pen.js';
import { rasterise, type FindImage, type Sprite } from './sprite.js';

/** Draws sprites as pre-scaled bitmaps at whole device pixels, which is the cheapest way. */
export class CanvasPainter implements Painter<string> {
  /** Device pixels to a field pixel. */
  scale = 1;
  lag = 0;
  /** Device pixels by which everything is shifted while the screen shakes. */
  shake = 0;
  context: CanvasRenderingContext2D | null = null;
  readonly #findImage: FindImage;
  #bitmaps = new WeakMap<Sprite<string>, HTMLCanvasElement[]>();
  /** While there is one, the context counts in field pixels. A game that never asks for it pays nothing. */
  #pen: Pen | null = null;

  constructor(findImage: FindImage) {
    this.#findImage = findImage;
  }

  get pen(): Pen {
    if (this.#pen) return this.#pen;
    const context = this.context as CanvasRenderingContext2D;
    context.save();
    context.setTransform(this.scale, 0, 0, this.scale, 0, this.shake);
    return (this.#pen = new Pen(context));
  }

  liftPen(): void {
    this.#pen?.context.restore();
    this.#pen = null;
  }

  /** After a change of size or image, or a lost context. */
  forgetBitmaps(): void {
    this.#bitmaps = new WeakMap();
  }

  /** Field pixels as whole device pixels. */
  toDevice(length: number): number {
    return Math.round(length * this.scale) | 0;
  }

  place(sprite: Sprite<string>, left: number, top: number, frame = 0): void {
    this.#blit(sprite, this.toDevice(left), this.toDevice(top), frame);
  }

  draw(sprite: Sprite<string>, x: number, y: number, frame = 0): void {
    this.#blit(sprite, this.toDevice(x - sprite.width / 2), this.toDevice(y - sprite.height / 2), frame);
  }

  drawOn(body: BodySnapshot, sprite: Sprite<string>, frame = 0, offsetX = 0, offsetY = 0): void {
    const left = body.x + body.vx * this.lag + (body.width - sprite.width) / 2 + offsetX;
    const top = body.y + body.vy * this.lag + (body.height - sprite.height) / 2 + offsetY;
    this.#blit(sprite, this.toDevice(left), this.toDevice(top), frame);
  }

  /** An iterator would allocate for every body in every frame. */
  drawOnEach(bodies: readonly BodySnapshot[], sprite: Sprite<string>): void {
    for (let i = 0; i < bodies.length; i++) this.drawOn(bodies[i] as BodySnapshot, sprite);
  }

  drawBand(sprite: Sprite<string>, distance: number, top: number): void {
    const end = this.context?.canvas.width ?? 0;
    const offset = ((distance % sprite.width) + sprite.width) % sprite.width;
    // Each copy starts where the last one ends in whole pixels, so there is no seam.
    const stride = Math.max(1, Math.ceil(sprite.width * this.scale));
    for (let left = 0 - this.toDevice(offset); left < end; left += stride)
      this.#blit(sprite, left, this.toDevice(top), 0);
  }

  around(body: BodySnapshot, draw: () => void): void {
    this.pen.at(centreX(body) + body.vx * this.lag, centreY(body) + body.vy * this.lag, draw);
  }

  #blit(sprite: Sprite<string>, left: number, top: number, frame: number): void {
    const bitmap = this.#bitmap(sprite, frame);
    const { context, scale } = this;
    if (!this.#pen) context?.drawImage(bitmap, left, top + this.shake);
    else context?.drawImage(bitmap, left / scale, top / scale, bitmap.width / scale, bitmap.height / scale);
  }

  #bitmap(sprite: Sprite<string>, frame: number): HTMLCanvasElement {
    let frames = this.#bitmaps.get(sprite);
    if (!frames) this.#bitmaps.set(sprite, (frames = []));
    const index = (frame | 0) % (sprite.frames ?? 1);
    return (frames[index] ??= rasterise(sprite, index, this.scale, this.#findImage));
  }
}
