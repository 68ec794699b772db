import type { Painter } from './painter.js';
import type { Sprite } from './sprite.js';

/** Repeats a sprite across the field, scrolled `distance` field pixels to the left. */
export function drawBand(painter: Painter, sprite: Sprite, distance: number, top: number): void {
  const end = painter.context?.canvas.width ?? 0;
  const offset = ((distance % sprite.width) + sprite.width) % sprite.width;
  // Each copy starts where the last one ends in whole pixels, so there is no seam.
  const stride = Math.max(1, Math.ceil(sprite.width * painter.scale));
  for (let left = 0 - painter.toDevice(offset); left < end; left += stride)
    painter.blit(sprite, left, painter.toDevice(top));
}
