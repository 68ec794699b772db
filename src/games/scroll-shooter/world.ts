import {
  Body,
  centreX,
  Cooldown,
  firstHit,
  removeGone,
  TICKS_PER_SECOND,
  World,
  type Box,
  type Buttons,
  type WorldSetup,
} from '../../engine-rules.js';
import { columnsOf, LAYOUTS, MISSILE_SPEED, PLAYER_SPEED, rowsOf, SCROLL_SPEED, TILE } from './field.js';
import { MAX_RATE, type Options } from './options.js';
import { EVEN_HANDED, LOPSIDED } from './side-rule.js';
import { hasColumn, Terrain, type Row } from './terrain.js';

const RAMP_TICKS = 30 * TICKS_PER_SECOND;
const RAMP_STEPS = 3;
/** Long enough to cross the whole field, and a second to see where to. */
const SAFE_SECONDS = 4;
const WIDEST_HITBOX_FOR_ONE_LANE = 0.8;
const PLAYER_START_Y = 480;
const ENEMY = { width: 64, height: 48, lowest: 3 * TILE, farthestWait: 220, points: 10 };
const MISSILE = { width: 12, height: 28 };

export class Enemy extends Body {
  /** Pixels a second at speed 1; negative is leftward. */
  pace = 0;
}

export class ShooterWorld extends World<Options> {
  override level = 1;
  readonly player: Body;
  readonly enemies: Enemy[] = [];
  readonly missiles: Body[] = [];
  /** From the top. Row n starts at y = (n - 1) * TILE + scroll. */
  readonly rows: Row[] = Array<Row>(rowsOf(this.field)).fill(0);
  readonly columns = columnsOf(this.field);
  /** For each row, the x that a player should head for. Snapshots leave it out. */
  readonly lanes: number[];
  scroll = 0;
  /** Rows that have scrolled by, which gives each row a lasting number. */
  rowsPassed = 0;
  droppedRow: Row = 0;
  readonly #terrain: Terrain;
  readonly #playerArea: Box;
  readonly #layout = LAYOUTS[this.options.orientation ?? 'landscape'];
  readonly #gun = new Cooldown(0.34);

  constructor(setup: WorldSetup<Options>) {
    super(setup);
    const { field } = this;
    const { headroom } = this.#layout;
    const { hitbox, orientation } = this.options;
    const size = Math.round(TILE * hitbox * 100) / 100;
    const margin = (TILE - size) / 2;
    this.player = new Body('player', {
      x: (field.width - TILE) / 2 + margin,
      y: PLAYER_START_Y + headroom + margin,
      width: size,
      height: size,
    });
    this.#playerArea = {
      x: margin,
      y: margin,
      width: field.width - 2 * margin,
      height: field.height - 2 * margin,
    };
    this.#terrain = new Terrain(this.course, {
      columns: this.columns,
      laneWidth: hitbox > WIDEST_HITBOX_FOR_ONE_LANE ? 2 : 1,
      // Revision 1 had no portrait, so a replay that claims both is forged and gains nothing.
      sideRule: setup.revision === 1 && !orientation ? LOPSIDED : EVEN_HANDED,
    });
    this.lanes = this.rows.map(() => this.#terrain.laneCentre);
    // The first obstacles have the headroom to cross as well, so they set out that much sooner.
    while (this.rowsPassed * TILE < headroom) this.#addRow();
    this.#matchEnemyCount();
  }

  get scrollSpeed(): number {
    return SCROLL_SPEED * this.options.speed;
  }

  advance(input: Buttons): void {
    if (this.tick % RAMP_TICKS === 0 && this.#rateAt(this.tick) > this.#rateAt(this.tick - 1)) this.levelUp();
    this.#scroll();
    this.steer(input, PLAYER_SPEED, this.#playerArea);
    this.#matchEnemyCount();
    this.#moveEnemies();
    if (this.#gun.fires(input.action, this.elapsed)) this.#fire();
    this.#moveMissiles();
    if (this.touchesObstacle(this.player)) this.crash('obstacle', SAFE_SECONDS);
  }

  override others(): Body[] {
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
    return [...obstacles, ...this.enemies, ...this.missiles];
  }

  override details(): { rate: number; safe: boolean } {
    return { rate: this.#rateAt(this.tick), safe: this.safety > 0 };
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

  #rateAt(tick: number): number {
    const { obstacleRate, obstacleRamp } = this.options;
    const steps = Math.min(RAMP_STEPS, Math.floor(tick / RAMP_TICKS));
    // Rounded, so that 0.55 + 0.05 is at the limit and not a hair beside it.
    return obstacleRate && Math.min(MAX_RATE, Math.round((obstacleRate + steps * obstacleRamp) * 1e9) / 1e9);
  }

  #scroll(): void {
    this.scroll += SCROLL_SPEED * this.elapsed;
    if (this.scroll < TILE) return;
    this.scroll -= TILE;
    this.#addRow();
  }

  #addRow(): void {
    this.rowsPassed++;
    this.droppedRow = this.rows.pop() ?? 0;
    this.rows.unshift(this.#terrain.nextRow(this.#rateAt(this.tick)));
    this.lanes.pop();
    this.lanes.unshift(this.#terrain.laneCentre);
  }

  #matchEnemyCount(): void {
    const { enemies } = this;
    while (enemies.length > this.options.enemies) enemies.pop();
    while (enemies.length < this.options.enemies) {
      enemies.push(this.#recycle(new Enemy('enemy', ENEMY)));
    }
  }

  /** Puts an enemy just outside either edge, heading in. */
  #recycle(enemy: Enemy): Enemy {
    const { luck } = this;
    const wait = luck.between(10, ENEMY.farthestWait) + this.#layout.wings;
    const isFromLeft = luck.chance(0.5);
    enemy.x = isFromLeft ? -enemy.width - wait : this.field.width + wait;
    enemy.y = luck.integer(12, ENEMY.lowest - enemy.height) + this.#layout.headroom;
    enemy.pace = SCROLL_SPEED * luck.between(0.85, 1.15) * (isFromLeft ? 1 : -1);
    enemy.vx = enemy.pace * this.options.speed;
    return enemy;
  }

  #moveEnemies(): void {
    const { wings } = this.#layout;
    for (let i = 0; i < this.enemies.length; i++) {
      const enemy = this.enemies[i] as Enemy;
      enemy.vx = enemy.pace * this.options.speed;
      enemy.move();
      if (enemy.pace > 0 ? enemy.x > this.field.width + wings : enemy.x < -enemy.width - wings)
        this.#recycle(enemy);
    }
  }

  #fire(): void {
    const { player } = this;
    const missile = new Body('missile', {
      x: centreX(player) - MISSILE.width / 2,
      y: player.y - MISSILE.height / 2,
      ...MISSILE,
    });
    this.missiles.push(missile);
    this.cue('shot', missile);
  }

  #moveMissiles(): void {
    for (let i = 0; i < this.missiles.length; i++) {
      const missile = this.missiles[i] as Body;
      missile.vy = -MISSILE_SPEED * this.options.speed;
      missile.move();
      missile.gone = this.#strikes(missile) || missile.y < -missile.height;
    }
    removeGone(this.missiles);
  }

  #strikes(missile: Body): boolean {
    const enemy = firstHit(missile, this.enemies);
    if (enemy) {
      this.award(ENEMY.points, enemy, 'hit');
      this.#recycle(enemy);
      return true;
    }
    const isBlocked = this.touchesObstacle(missile);
    if (isBlocked) this.cue('blocked', missile);
    return isBlocked;
  }
}
