import type { Body, Painter, Scene, Sprite } from '../../../engine.js';
import { displays } from './blocks.js';
import type { Options } from '../options.js';

export function backdrop(_: unknown, { painter, orientation }: Scene<Options>): void {
  painter.place(displays[orientation], 0, 0);
}

/** A display of cells cannot show anything between two of them, so nothing is interpolated. */
export function drawOnGrid<Image extends string>(
  painter: Painter<Image>,
  body: Body,
  sprite: Sprite<NoInfer<Image>>,
  frame = 0,
): void {
  painter.drawOn(body, sprite, frame, -body.vx * painter.lag, -body.vy * painter.lag);
}
