/** In field pixels. */
export interface Size {
  width: number;
  height: number;
}

/** A rectangle by its top-left corner. */
export interface Box extends Size {
  x: number;
  y: number;
}

/** Boxes that only share an edge do not overlap. */
export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** From centre to centre. */
export function distanceBetween(a: Box, b: Box): number {
  const across = centreX(a) - centreX(b);
  const down = centreY(a) - centreY(b);
  return Math.sqrt(across * across + down * down);
}

export function centreX(box: Box): number {
  return box.x + box.width / 2;
}

export function centreY(box: Box): number {
  return box.y + box.height / 2;
}

/** A box of this size with its centre on the centre of `origin`. */
export function centredOn(origin: Box, { width, height }: Size): Box {
  return { x: centreX(origin) - width / 2, y: centreY(origin) - height / 2, width, height };
}
