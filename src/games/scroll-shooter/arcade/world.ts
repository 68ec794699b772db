import {
  centreX,
  centreY,
  Chain,
  Cooldown,
  distanceBetween,
  firstHit,
  Flyer,
  overlaps,
  removeGone,
  type Body,
  type Box,
  type Buttons,
} from '../../../engine-rules.js';
import type { Bullet } from './bullet.js';
import { ArcadeCourse } from './course.js';
import type { Arena, Enemy } from './enemy.js';
import { GEMS, lootAt, POWER_SECONDS, type GemBreed, type PickupBreed } from './loot.js';
import { enemyAt } from './waves.js';

export const MISSILE = { width: 14, height: 28, pace: 780, secondsApart: 0.2 };
/** The sideways pace of each missile of a shot. */
const VOLLEYS = { single: [0], spread: [0, -190, 190] };
const DRILL_DAMAGE = 2;
const MAGNET = { range: 280, pace: 520 };
/** Danger that passes within `pixels` of the hit box scores. */
const GRAZE = { pixels: 22, points: 5 };
const SAFE_SECONDS = { crash: 3, shield: 1.5 };

/** The half of the arcade world that depends on the player: shooting, gathering and being hit. */
export class ArcadeWorld extends ArcadeCourse implements Arena {
  readonly missiles: Flyer[] = [];
  readonly bullets: Bullet[] = [];
  readonly chain = new Chain({ seconds: 3, linksPerStep: 10, highest: 5 });
  readonly #gun = new Cooldown(MISSILE.secondsApart);
  readonly #grazeBox: Box = {
    x: 0,
    y: 0,
    width: this.player.width + 2 * GRAZE.pixels,
    height: this.player.height + 2 * GRAZE.pixels,
  };

  advance(input: Buttons): void {
    // Loot moves first, since that of a new row is laid where that row already is.
    this.#moveLoot();
    this.fly(input);
    this.#gather();
    this.#grazeBox.x = this.player.x - GRAZE.pixels;
    this.#grazeBox.y = this.player.y - GRAZE.pixels;
    if (this.#gun.fires(input.action, this.elapsed)) this.#fire();
    this.#moveEnemies();
    this.#moveBullets();
    this.#moveMissiles();
    removeGone(this.enemies);
    removeGone(this.bullets);
    if (this.touchesObstacle(this.player)) {
      this.#suffer('obstacle');
      this.clearObstacles(this.player);
    }
    this.keepTimetable();
  }

  override others(): (Body | Enemy)[] {
    return [...this.obstacles(), ...this.loot, ...this.enemies, ...this.bullets, ...this.missiles];
  }

  override details(): { safe: boolean; multiplier: number; powers: Record<string, number> } {
    return { ...super.details(), powers: this.powers.snapshot() };
  }

  launch(x: number, y: number, flank: number): void {
    const diver = enemyAt('diver', x);
    diver.y = y;
    diver.flank = flank;
    this.enemies.push(diver);
  }

  signal(cue: string, at: Body): void {
    this.cue(cue, at);
  }

  #moveLoot(): void {
    const { loot, player } = this;
    const hasMagnet = this.powers.has('magnet');
    for (let i = 0; i < loot.length; i++) {
      const piece = loot[i] as Flyer;
      if (hasMagnet && distanceBetween(piece, player) < MAGNET.range) piece.aimAt(player, MAGNET.pace);
      else piece.head(0, this.scrollPace);
      piece.moveBy(piece.paceX * this.elapsed, piece.paceY * this.elapsed);
    }
  }

  #gather(): void {
    const { loot } = this;
    for (let i = 0; i < loot.length; i++) {
      const piece = loot[i] as Flyer;
      if (overlaps(piece, this.reach)) this.#take(piece);
      else piece.gone = piece.y > this.field.height + piece.height;
    }
    removeGone(loot);
  }

  #take(piece: Flyer): void {
    piece.gone = true;
    if (piece.kind === 'item') return this.awardLink(GEMS[piece.breed as GemBreed].points, piece, 'score');
    const breed = piece.breed as PickupBreed;
    this.powers.grant(breed, POWER_SECONDS[breed]);
    this.cue('pickup', piece);
  }

  #fire(): void {
    const { player, powers } = this;
    const { width, height, pace } = MISSILE;
    const setup = { x: centreX(player) - width / 2, y: player.y - height, width, height };
    const breed = powers.has('drill') ? 'drill' : undefined;
    for (const paceX of powers.has('spread') ? VOLLEYS.spread : VOLLEYS.single)
      this.missiles.push(new Flyer('missile', { ...setup, breed }).head(paceX, -pace));
    this.cue('shot');
  }

  #moveEnemies(): void {
    for (let i = 0; i < this.enemies.length; i++) {
      const enemy = this.enemies[i] as Enemy;
      enemy.advance(this);
      // Drifters come from the side without a warning, so they do no harm, as in classic.
      if (enemy.gone || enemy.breed === 'drifter' || !this.#meets(enemy)) continue;
      if (enemy.kind === 'boss') continue;
      enemy.gone = true;
      this.cue('burst', enemy);
    }
  }

  #moveBullets(): void {
    for (let i = 0; i < this.bullets.length; i++) {
      const bullet = this.bullets[i] as Bullet;
      bullet.fly(this.options.speed, this.field);
      bullet.secondsLeft -= this.elapsed;
      if (bullet.secondsLeft <= 0 || (this.#meets(bullet) && bullet.breed === 'shot')) bullet.gone = true;
    }
  }

  /** Says whether it hit the player. One that came close scores as it passes their tail. */
  #meets(danger: Enemy | Bullet): boolean {
    const { player } = this;
    if (this.safety > 0 || !overlaps(danger, this.#grazeBox)) return false;
    if (overlaps(danger, player)) {
      this.#suffer(danger.kind);
      return true;
    }
    if (!danger.wasGrazed && danger.y > player.y + player.height) {
      danger.wasGrazed = true;
      this.awardLink(GRAZE.points, player, 'graze');
    }
    return false;
  }

  #suffer(cause: string): void {
    if (this.safety > 0) return;
    if (this.powers.end('shield')) {
      this.safety = SAFE_SECONDS.shield;
      this.cue('shieldBreak');
    } else if (this.crash(cause, SAFE_SECONDS.crash)) this.chain.break();
  }

  #moveMissiles(): void {
    for (let i = 0; i < this.missiles.length; i++) {
      const missile = this.missiles[i] as Flyer;
      missile.fly(this.options.speed, this.field);
      missile.gone ||= this.#strikes(missile);
    }
    removeGone(this.missiles);
  }

  #strikes(missile: Flyer): boolean {
    const isDrill = missile.breed === 'drill';
    const enemy = firstHit(missile, this.enemies);
    // An enemy is seen whole before it can be shot.
    if (enemy && enemy.y >= 0) {
      if (enemy.hurt(isDrill ? DRILL_DAMAGE : 1)) this.#fell(enemy);
      else this.#dent(missile);
      return true;
    }
    // An obstacle that is not yet in view is left whole, to be seen breaking.
    if (missile.y < 0 || !this.touchesObstacle(missile)) return false;
    if (isDrill) {
      this.clearObstacles(missile);
      this.#drop('common', missile);
    } else this.cue('blocked', missile);
    return true;
  }

  /** It keeps the chain alive, or no chain would outlast a boss. */
  #dent(missile: Flyer): void {
    this.chain.secondsLeft = this.chain.rules.seconds;
    this.cue('dent', missile);
  }

  #fell(enemy: Enemy): void {
    const isBoss = enemy.kind === 'boss';
    this.awardLink(enemy.traits.points, enemy, isBoss ? 'bossFall' : 'hit');
    if (isBoss) {
      for (const bullet of this.bullets) if (bullet.breed === 'shot') this.#drop('common', bullet);
      this.bullets.length = 0;
    }
    if (isBoss || (enemy.squad && --enemy.squad.left === 0)) this.#drop('best', enemy);
    else if (!enemy.squad) this.#drop(enemy.fullHealth > 1 ? 'rare' : 'common', enemy);
  }

  #drop(breed: GemBreed, from: Box): void {
    this.loot.push(lootAt(breed, centreX(from), centreY(from)));
  }
}
