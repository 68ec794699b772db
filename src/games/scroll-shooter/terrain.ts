import type { Random } from '../../engine-rules.js';
import { TILE } from './field.js';
import type { SideRule } from './side-rule.js';

/** One row of tiles as a bit set: bit n is set where column n holds an obstacle. */
export type Row = number;

/** With both columns open for this many rows, the largest player has time to cross from one to the other. */
const SHIFT_ROWS = 2;
/** A lane wider than a third of the field leaves the middle only at an edge, so it rests there this much longer. */
const EDGE_REST_ROWS = 5;
/** How many obstacles a row may run ahead of or behind its quota, so that rows do not look alike. */
const QUOTA_JITTER = 0.9;

/** A side road that lasts this many rows could end beyond the player's sight, so it is kept open. */
const DEEPEST_DEAD_END = 3;

/** Where a player who took some tile off the lane could be by now, as a bit set of columns. */
interface SideRoad {
  columns: number;
  length: number;
}

export interface TerrainSetup {
  columns: number;
  /** In tiles. */
  laneWidth: number;
  sideRule: SideRule;
}

export function hasColumn(columns: number, column: number): boolean {
  return ((columns >> column) & 1) === 1;
}

/**
 * Makes rows around a hidden lane that is always clear. The lane heads for a far column, one shift at a time,
 * and rests in between. The other tiles are filled by a quota, whose remainder is carried to the next row.
 */
export class Terrain {
  readonly #random: Random;
  readonly #columns: number;
  readonly #laneWidth: number;
  readonly #sideRule: SideRule;
  #lane: number;
  #nextLane: number;
  #goal: number;
  #rowsLeft = 2;
  #owed = 0;
  #sideRoads: SideRoad[] = [];
  #lastRow: Row = 0;

  constructor(random: Random, { columns, laneWidth, sideRule }: TerrainSetup) {
    this.#random = random;
    this.#columns = columns;
    this.#laneWidth = laneWidth;
    this.#sideRule = sideRule;
    this.#lane = this.#nextLane = this.#goal = sideRule.firstLane(columns - laneWidth, random);
  }

  /** The x of the lane's middle in the latest row, or of where it is shifting to. */
  get laneCentre(): number {
    return (this.#nextLane + this.#laneWidth / 2) * TILE;
  }

  /** The columns that the lane keeps open in the latest row, as a bit set. */
  get laneColumns(): number {
    return this.#laneAt(this.#lane) | this.#laneAt(this.#nextLane);
  }

  nextRow(wantedRate: number): Row {
    const random = this.#random;
    // The lane is a tile wider in half of the rows. A rate that cannot fit beside it would run up a debt.
    const rate = Math.min(wantedRate, 1 - (this.#laneWidth + 0.5) / this.#columns);
    const lane = this.#advanceLane();
    let open = lane;
    for (const { columns, length } of this.#sideRoads) {
      if (length >= DEEPEST_DEAD_END) open |= this.#sideRule.keep(columns, lane, open);
    }
    const free: number[] = [];
    for (let column = 0; column < this.#columns; column++) if (!hasColumn(open, column)) free.push(column);

    this.#owed = rate > 0 ? this.#owed + rate * this.#columns : 0;
    const jitter = random.between(-QUOTA_JITTER, QUOTA_JITTER);
    const count = rate > 0 ? Math.min(free.length, Math.round(this.#owed + jitter)) : 0;
    let row = 0;
    for (let placed = 0; placed < count; placed++) {
      row |= 1 << (free.splice(random.integer(0, free.length - 1), 1)[0] ?? 0);
      this.#owed--;
    }
    this.#followSideRoads(row);
    return row;
  }

  /** Moves each side road on into the new row, drops those that end or join the lane, and starts new ones. */
  #followSideRoads(row: Row): void {
    const passable = ~(row | this.#lastRow) & ((1 << this.#columns) - 1);
    for (const road of this.#sideRoads) {
      const ahead = road.columns & passable;
      road.columns = (ahead | (ahead << 1) | (ahead >> 1)) & passable;
      road.length++;
    }
    for (let column = 0; column < this.#columns; column++)
      this.#sideRoads.push({ columns: (1 << column) & ~row, length: 0 });
    const lane = this.#laneAt(this.#nextLane);
    this.#sideRoads = this.#sideRoads.filter(
      ({ columns }) => columns && !this.#sideRule.joins(columns, lane),
    );
    this.#lastRow = row;
  }

  /** Returns the columns that the lane keeps open in this row, as a bit set. */
  #advanceLane(): number {
    if (this.#rowsLeft === 0) {
      const wasShifting = this.#nextLane !== this.#lane;
      if (wasShifting) this.#lane = this.#nextLane;
      else this.#nextLane = this.#lane + this.#direction();
      this.#rowsLeft = wasShifting ? this.#restRows() : SHIFT_ROWS;
    }
    this.#rowsLeft--;
    return this.laneColumns;
  }

  #restRows(): number {
    const isAtEdge = this.#lane === 0 || this.#lane === this.#columns - this.#laneWidth;
    const isWide = 3 * this.#laneWidth > this.#columns;
    return this.#random.integer(1, 3) + (isAtEdge && isWide ? EDGE_REST_ROWS : 0);
  }

  #laneAt(leftColumn: number): number {
    return ((1 << this.#laneWidth) - 1) << leftColumn;
  }

  #direction(): number {
    const last = this.#columns - this.#laneWidth;
    // Goals lean toward the edges, which a plain random walk would seldom visit.
    while (this.#goal === this.#lane)
      this.#goal = this.#random.pick([0, last, this.#random.integer(0, last)]);
    return Math.sign(this.#goal - this.#lane);
  }
}
