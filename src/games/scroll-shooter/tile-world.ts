import { Body, World, type Box, type WorldSetup } from '../../engine-rules.js';
import { columnsOf, LAYOUTS, rowsOf, TILE } from './field.js';
import type { Options } from './options.js';
import type { SideRule } from './side-rule.js';
import { hasColumn, Terrain, type Row } from './terrain.js';

const WIDEST_HITBOX_FOR_ONE_LANE = 0.8;
const PLAYER_START_Y = 480;

/** What classic and the modes share: a player over rows of tiles that scroll down. */
export abstract class TileWorld extends World<Options> {
  readonly player: Body;
  /** From the top. Row n starts at y = (n - 1) * TILE + scroll. */
  readonly rows: Row[] = Array<Row>(rowsOf(this.field)).fill(0);
  readonly columns = columnsOf(this.field);
  /** For each row, the x that a player should head for. Snapshots leave it out. */
  readonly lanes: number[];
  scroll = 0;
  /** Rows that have scrolled by, which gives each row a lasting number. */
  rowsPassed = 0;
  droppedRow: Row = 0;
  protected readonly terrain: Terrain;
  protected readonly playerArea: Box;
  protected readonly layout = LAYOUTS[this.options.orientation ?? 'landscape'];

  constructor(setup: WorldSetup<Options>, sideRule: SideRule) {
    super(setup);
    const { field } = this;
    const { hitbox } = this.options;
    const size = Math.round(TILE * hitbox * 100) / 100;
    const margin = (TILE - size) / 2;
    this.player = new Body('player', {
      x: (field.width - TILE) / 2 + margin,
      y: PLAYER_START_Y + this.layout.headroom + margin,
      width: size,
      height: size,
    });
    this.playerArea = {
      x: margin,
      y: margin,
      width: field.width - 2 * margin,
      height: field.height - 2 * margin,
    };
    this.terrain = new Terrain(this.course, {
      columns: this.columns,
      laneWidth: hitbox > WIDEST_HITBOX_FOR_ONE_LANE ? 2 : 1,
      sideRule,
    });
    this.lanes = this.rows.map(() => this.terrain.laneCentre);
  }

  /** Pixels a second at speed 1. */
  abstract get scrollPace(): number;

  get scrollSpeed(): number {
    return this.scrollPace * this.options.speed;
  }

  touchesObstacle(box: Box): boolean {
    const top = box.y - this.scroll + TILE;
    for (
      let index = Math.max(0, Math.floor(top / TILE));
      index < this.rows.length && index * TILE < top + box.height;
      index++
    ) {
      for (let column = Math.floor(box.x / TILE); column * TILE < box.x + box.width; column++) {
        if (hasColumn(this.rows[index] ?? 0, column)) return true;
      }
    }
    return false;
  }

  /** The row that is about to come into view. */
  protected abstract nextRow(): Row;

  /** As bodies, for snapshots. */
  protected obstacles(): Body[] {
    const obstacles: Body[] = [];
    this.rows.forEach((row, index) => {
      for (let column = 0; column < this.columns; column++) {
        if (!hasColumn(row, column)) continue;
        const y = (index - 1) * TILE + this.scroll;
        const obstacle = new Body('obstacle', { x: column * TILE, y, width: TILE, height: TILE });
        obstacle.vy = this.scrollSpeed;
        obstacles.push(obstacle);
      }
    });
    return obstacles;
  }

  protected scrollOn(): void {
    this.scroll += this.scrollPace * this.elapsed;
    if (this.scroll < TILE) return;
    this.scroll -= TILE;
    this.addRow();
  }

  protected addRow(): void {
    this.rowsPassed++;
    this.droppedRow = this.rows.pop() ?? 0;
    this.rows.unshift(this.nextRow());
    this.lanes.pop();
    this.lanes.unshift(this.terrain.laneCentre);
  }
}
