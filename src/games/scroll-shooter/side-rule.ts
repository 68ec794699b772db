import type { Random } from '../../engine-rules.js';

/** The terrain's choices between left and right. Roads and lanes are bit sets of columns, the leftmost lowest. */
export interface SideRule {
  /** The lane's left column at the start, when `spare` columns lie beside it. */
  firstLane(spare: number, random: Random): number;
  /** The column that must stay clear for a side road to go on, or 0. `open` is the lane and all kept so far. */
  keep(road: number, lane: number, open: number): number;
  /** Whether a side road has become part of the lane. */
  joins(road: number, lane: number): boolean;
}

const leftmost = (columns: number): number => columns & -columns;
const rightmost = (columns: number): number => 1 << (31 - Math.clz32(columns));

/** Revision 1, for its replays. Side roads hug the left edge, where a player can then rest. */
export const LOPSIDED: SideRule = {
  firstLane: (spare) => Math.ceil(spare / 2),
  keep: (road, _, open) => (road & open ? 0 : leftmost(road)),
  joins: (road, lane) => (road & leftmost(lane)) !== 0,
};

/** A course is as likely as its mirror image, and side roads lead back toward the lane. */
export const EVEN_HANDED: SideRule = {
  firstLane: (spare, random) => Math.floor(spare / 2) + (spare % 2 === 1 && random.chance(0.5) ? 1 : 0),
  // It ignores what other roads keep, since they are visited from left to right.
  keep(road, lane) {
    if (road & lane) return 0;
    return road < lane ? rightmost(road) : leftmost(road);
  },
  joins: (road, lane) => (road & lane) !== 0,
};
