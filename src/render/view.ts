import type { Box } from '../core/box.js';

/** The part of the field's plane that the canvas shows. It may reach beyond the field. */
export interface View extends Box {
  /** A quarter turn anticlockwise, so that the field's right is the screen's top. */
  isTurned?: boolean;
}

/** The canvas's natural width in CSS pixels. */
export function screenWidth({ width, height, isTurned }: View): number {
  return isTurned ? height : width;
}

export function screenHeight({ width, height, isTurned }: View): number {
  return isTurned ? width : height;
}

export function toScreenX(view: View, x: number, y: number): number {
  return view.isTurned ? y - view.y : x - view.x;
}

export function toScreenY(view: View, x: number, y: number): number {
  return view.isTurned ? view.x + view.width - x : y - view.y;
}

export function toField(view: View, screenX: number, screenY: number): { x: number; y: number } {
  if (view.isTurned) return { x: view.x + view.width - screenY, y: view.y + screenX };
  return { x: view.x + screenX, y: view.y + screenY };
}
