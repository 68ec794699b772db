import type { Orientation, Size } from '../../engine-rules.js';
import { BLOCK } from './grid.js';

/** All that depends on the field's shape. Its width and height are the field's. */
export interface Layout extends Size {
  columns: number;
  rows: number;
  playerStart: { x: number; y: number };
  /** Where the left half's bars of wall begin, in blocks. They are spread out, which leaves roads between them. */
  zones: readonly (readonly [column: number, row: number])[];
}

function layOut(columns: number, rows: number, zones: Layout['zones']): Layout {
  const playerStart = { x: ((columns - 3) / 2) * BLOCK, y: (rows - 6) * BLOCK };
  return { width: columns * BLOCK, height: rows * BLOCK, columns, rows, playerStart, zones };
}

const LAYOUTS: Record<Orientation, Layout> = {
  landscape: layOut(39, 30, [
    [3, 3],
    [12, 3],
    [3, 12],
    [12, 12],
    [3, 21],
    [12, 21],
  ]),
  // Two bars abreast would shut a field this narrow, so they are staggered. A sixth would leave few lines of fire.
  portrait: layOut(27, 43, [
    [3, 3],
    [9, 10],
    [3, 17],
    [9, 24],
    [3, 31],
  ]),
};

export function layoutOf(orientation: Orientation = 'landscape'): Layout {
  return LAYOUTS[orientation];
}

export function fieldOf(orientation: Orientation): Size {
  const { width, height } = layoutOf(orientation);
  return { width, height };
}
