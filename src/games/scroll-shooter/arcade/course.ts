import { wave, type Flyer, type WorldSetup } from '../../../engine-rules.js';
import { TILE } from '../field.js';
import { FlightWorld } from '../flight/world.js';
import type { Options } from '../options.js';
import type { Row } from '../terrain.js';
import { RETREAT_PACE, type Enemy } from './enemy.js';
import { isPickup, lootAt, type GemBreed, type PickupBreed } from './loot.js';
import { abreast, bossOver, drifters, swarm } from './waves.js';
import { TIMETABLE, zoneAt, ZONES, type Entry } from './zones.js';

const SCROLL = { first: 170, perZone: 12, most: 235 };
const HEAT = { perZone: 0.09, most: 2 };
/** Of every `period` rows, the first `rows` have gems on the lane. */
const TRAIL = { period: 9, rows: 2 };
/** The gems that follow a boss's fall: rows to a swing, and pixels to each side. */
const SPOILS = { rows: 11, swing: 150 };
/** Hovering enemies come this near to the lane, where a missile can reach them. */
const LANE_SCATTER = 90;

/** The half of the arcade world that keeps the timetable: zones, their ground, and what comes when. */
export abstract class ArcadeCourse extends FlightWorld {
  override level = 1;
  override boss: Enemy | null = null;
  /** With the boss among them. */
  readonly enemies: Enemy[] = [];
  /** Gems and pickups. */
  readonly loot: Flyer[] = [];
  /** Game seconds since the zone began. */
  clock = 0;
  /** The lasting number of the zone's first row. */
  firstRow = -Infinity;
  #entriesMade = 0;
  #pickup: PickupBreed | null = null;
  #hasBeatenBoss = false;

  constructor(setup: WorldSetup<Options>) {
    super(setup);
    this.#layGems('common', TILE, this.terrain.laneCentre);
    this.#layGems('common', 2 * TILE, this.terrain.laneCentre);
  }

  get scrollPace(): number {
    return Math.min(SCROLL.most, SCROLL.first + (this.level - 1) * SCROLL.perZone);
  }

  get heat(): number {
    return Math.min(HEAT.most, 1 + (this.level - 1) * HEAT.perZone);
  }

  get isAlarmed(): boolean {
    return this.clock >= TIMETABLE.alarm && this.clock < TIMETABLE.boss;
  }

  protected keepTimetable(): void {
    const before = this.clock;
    const now = (this.clock += this.elapsed);
    const zone = zoneAt(this.level);
    const entry = zone.script[this.#entriesMade];
    if (entry && now >= entry[0]) this.#bring(entry);
    if (before < TIMETABLE.alarm && now >= TIMETABLE.alarm) this.cue('alarm');
    if (before < TIMETABLE.boss && now >= TIMETABLE.boss)
      this.enemies.push((this.boss = bossOver(this.field, zone.boss)));
    if (now >= TIMETABLE.retreat) this.boss?.leave(RETREAT_PACE);
    if (this.boss?.gone) {
      this.#hasBeatenBoss = this.boss.health === 0;
      this.boss = null;
    }
    if (now >= TIMETABLE.end) this.#beginZone();
  }

  protected nextRow(): Row {
    const { clock, rowsPassed, terrain } = this;
    const zone = zoneAt(this.level);
    const rate = this.rateAfter(this.level - 1);
    const hasObstacles = rate > 0 && zone.stretches.some(([from, to]) => clock >= from && clock < to);
    const row = hasObstacles ? zone.row(terrain, rate, rowsPassed) : terrain.nextRow(0);
    this.#layLoot(this.scroll - TILE);
    return row & ((1 << this.columns) - 1);
  }

  #beginZone(): void {
    this.levelUp();
    this.clock = this.#entriesMade = 0;
    this.firstRow = this.rowsPassed + 1;
    this.#hasBeatenBoss = false;
  }

  #bring([, breed, count = 1]: Entry): void {
    const { field, course, enemies } = this;
    this.#entriesMade++;
    const x = this.terrain.laneCentre + course.between(-LANE_SCATTER, LANE_SCATTER);
    const laps = Math.floor((this.level - 1) / ZONES.length);
    if (isPickup(breed)) this.#pickup = breed;
    else if (breed === 'swarmer') enemies.push(...swarm(x, field));
    else if (breed === 'drifter')
      enemies.push(...drifters(this.options.enemies, field, this.layout.headroom, course));
    // More beams abreast could wall the player in.
    else enemies.push(...abreast(breed, breed === 'lancer' ? count : count + laps, x, field));
  }

  /** For the row that starts at y = `top`. */
  #layLoot(top: number): void {
    const { rowsPassed } = this;
    const { laneCentre } = this.terrain;
    if (this.#pickup) this.loot.push(lootAt(this.#pickup, laneCentre, top + TILE / 2));
    else if (this.#hasBeatenBoss) {
      const swing = (row: number): number => this.field.width / 2 + SPOILS.swing * wave(row / SPOILS.rows);
      this.#layGems('rare', top, swing(rowsPassed), swing(rowsPassed + 0.5));
    } else if (this.clock < TIMETABLE.alarm && rowsPassed % TRAIL.period < TRAIL.rows)
      this.#layGems('common', top, laneCentre);
    this.#pickup = null;
  }

  #layGems(breed: GemBreed, top: number, lowerX: number, upperX = lowerX): void {
    this.loot.push(lootAt(breed, lowerX, top + 0.75 * TILE), lootAt(breed, upperX, top + 0.25 * TILE));
  }
}
