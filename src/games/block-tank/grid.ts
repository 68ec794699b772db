import { Body, type BodySnapshot, type Box, type Size } from '../../engine-rules.js';

export const BLOCK = 18;
export const TANK_SIZE = 3 * BLOCK;
export const TANK = { width: TANK_SIZE, height: TANK_SIZE };
export const CELL = { width: BLOCK, height: BLOCK };

/** Clockwise. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STEPS: Record<Direction, { x: number; y: number }> = {
  up: { x: 0, y: -BLOCK },
  right: { x: BLOCK, y: 0 },
  down: { x: 0, y: BLOCK },
  left: { x: -BLOCK, y: 0 },
};

export interface PieceSnapshot extends BodySnapshot {
  facing: Direction;
}

/** Anything on the grid that faces one way and moves a whole block at a time. */
export class Piece extends Body {
  facing: Direction = 'up';
  /** How far it is toward its next step, in blocks. */
  stride = 0;

  /** Sets the velocity that snapshots report: the average over its steps. */
  travel(blocksPerSecond: number): void {
    this.vx = STEPS[this.facing].x * blocksPerSecond;
    this.vy = STEPS[this.facing].y * blocksPerSecond;
  }

  stepForward(blocks = 1): void {
    this.x += STEPS[this.facing].x * blocks;
    this.y += STEPS[this.facing].y * blocks;
  }

  override snapshot(): PieceSnapshot {
    return { ...super.snapshot(), facing: this.facing };
  }
}

export function isInField({ x, y, width, height }: Box, field: Size): boolean {
  return x >= 0 && y >= 0 && x + width <= field.width && y + height <= field.height;
}

/** The way that one tank must face for its shot to hit another, or `null` when they are not in line. */
export function lineOfFire(from: Box, to: Box): Direction | null {
  if (Math.abs(to.x - from.x) <= BLOCK) return to.y < from.y ? 'up' : 'down';
  if (Math.abs(to.y - from.y) <= BLOCK) return to.x < from.x ? 'left' : 'right';
  return null;
}

/** Whole blocks of clear ground between two tanks, along the axis where there are most. */
export function blocksBetween(a: Box, b: Box): number {
  return (Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) - TANK_SIZE) / BLOCK;
}
