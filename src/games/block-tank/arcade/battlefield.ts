import { Chain, cycle, overlaps, removeGone, World, type Box } from '../../../engine-rules.js';
import { Piece, TANK } from '../grid.js';
import { layoutOf } from '../layout.js';
import type { Options } from '../options.js';
import type { Fortress } from './fortress.js';
import { Hazards, type Timed } from './hazards.js';
import { coin, COIN_POINTS, hoard, pickup, type CoinBreed } from './loot.js';
import { POWER_SECONDS, POWERS, type Plan, type PowerName } from './schedule.js';
import { Shots } from './shots.js';
import { Terrain } from './terrain.js';
import type { Arena, Unit } from './unit.js';

const CHAIN = { seconds: 4.5, linksPerStep: 4, highest: 5 };
const SAFE_SECONDS = 2;
/** A level's second kill leaves a power, and so does every seventh after that. */
const PRIZE = { first: 2, every: 7 };

/** What is on the field, and what comes of each meeting there. The world adds the player's input and the levels. */
export abstract class Battlefield extends World<Options> implements Arena {
  override level = this.options.startLevel;
  readonly layout = layoutOf(this.options.orientation);
  readonly player = new Piece('player', TANK);
  readonly enemies: Unit[] = [];
  readonly loot: Timed[] = [];
  readonly shots: Shots = new Shots(this);
  readonly hazards: Hazards = new Hazards(this);
  readonly chain = new Chain(CHAIN);
  terrain = new Terrain(this.layout);
  fortress: Fortress | null = null;
  abstract plan: Plan;
  /** In this level. */
  protected kills = 0;

  signal(cue: string, at: Box): void {
    this.cue(cue, at);
  }

  drive(tank: Piece): boolean {
    const { player, enemies } = this;
    tank.stepForward();
    let hasRoom = this.terrain.isOpen(tank.x, tank.y) && (tank === player || !overlaps(tank, player));
    for (let i = 0; i < enemies.length && hasRoom; i++) {
      const other = enemies[i] as Unit;
      hasRoom = other === tank || other.gone || !overlaps(tank, other);
    }
    if (!hasRoom) tank.stepForward(-1);
    return hasRoom;
  }

  fire(tank: Piece, lane = 0): void {
    const isPlayer = tank === this.player;
    const breed = isPlayer && this.powers.has('pierce') ? 'pierce' : undefined;
    this.shots.launch(isPlayer ? 'missile' : 'bullet', tank, tank.facing, lane, breed);
    if (lane === 0) this.cue(isPlayer ? 'shot' : 'enemyShot', tank);
  }

  smash(x: number, y: number): void {
    const wall = this.terrain.at(x, y);
    if (wall?.breed === 'brick' || wall?.breed === 'keg') this.terrain.remove(wall);
    if (wall?.breed !== 'keg') return;
    this.shots.burst(wall);
    this.cue('keg', wall);
  }

  damage(enemy: Unit, amount: number): void {
    if (enemy.gone) return;
    const { fortress } = this;
    const harm = Math.min(amount, enemy.health);
    enemy.health -= harm;
    if (fortress && enemy.kind === 'boss') fortress.bar.health -= harm;
    if (enemy.health > 0) return this.cue('dent', enemy);
    enemy.gone = true;
    if (enemy === fortress?.core) return this.#fell(fortress);
    this.#link(enemy.points, enemy, 'hit');
    const hasPrize = ++this.kills % PRIZE.every === PRIZE.first;
    this.loot.push(
      hasPrize
        ? pickup(enemy, cycle(POWERS, this.level - 1 + Math.floor(this.kills / PRIZE.every)))
        : coin(enemy),
    );
  }

  hurtPlayer(cause: string): void {
    if (this.powers.has('shield')) this.cue('clang');
    else if (this.crash(cause, SAFE_SECONDS)) this.chain.break();
  }

  protected gatherLoot(): void {
    const { loot } = this;
    for (let i = 0; i < loot.length; i++) {
      const prize = loot[i] as Timed;
      if (prize.expires(this.elapsed) || !overlaps(prize, this.player)) continue;
      prize.gone = true;
      if (prize.kind === 'item') this.#link(COIN_POINTS[prize.breed as CoinBreed], prize, 'collect');
      else this.#empower(prize);
    }
    removeGone(loot);
  }

  #empower(prize: Timed): void {
    const power = prize.breed as PowerName;
    this.powers.grant(power, POWER_SECONDS[power]);
    this.cue('pickup', prize);
    this.#extendChain();
  }

  #link(points: number, at: Box, cue: string): void {
    this.award(points * this.chain.multiplier, at, cue);
    this.#extendChain();
  }

  #extendChain(): void {
    if (this.chain.extend()) this.cue('chain', this.player, this.chain.multiplier);
  }

  /** Its escort falls with it, and a life that was lost comes back. */
  #fell({ core }: Fortress): void {
    if (!this.outcome) this.livesLeft = Math.min(this.options.lives, (this.livesLeft ?? 0) + 1);
    this.#link(core.points * this.plan.fortress, core, 'bossFall');
    this.plan.roster.length = 0;
    for (const other of this.enemies) {
      if (other.kind === 'enemy') this.damage(other, other.health);
      other.gone = true;
    }
    this.loot.push(...hoard(core));
    this.boss = this.fortress = null;
  }
}
