import {
  Body,
  Chain,
  distanceBetween,
  firstHit,
  overlaps,
  removeGone,
  World,
  type Box,
  type Buttons,
  type Flyer,
} from '../../../engine-rules.js';
import type { Options } from '../options.js';
import { FIELD } from '../raider.js';
import { PLAYER_AREA, PLAYER_SPEED } from '../world.js';
import { Carrier } from './carrier.js';
import type { Battle, Breed, Enemy } from './enemy.js';
import { Gun } from './gun.js';
import { Loot, POWER_SECONDS, STAR_POINTS, type PowerName, type StarBreed } from './loot.js';
import { Schedule, WAVE } from './schedule.js';
import { Trail } from './trail.js';

/** Pixels a game second at which a nova's front spreads. */
export const NOVA_PACE = 900;
const CHAIN = { seconds: 5, linksPerStep: 10, highest: 8 };
/** How near a star must be to fly to the ship. */
const REACH = { bare: 62, magnet: 330 };
const SAFE_SECONDS = { crash: 2.5, shield: 1 };
/** A trail ends this long before the enemies come back. */
const TRAIL_GAP = 1;
/** The falls that have a look and a sound of their own. */
const FALL_CUES: Partial<Record<Breed, string>> = { leader: 'leaderFall', mine: 'blast', core: 'bossFall' };

interface Details {
  secondsLeft: number;
  safe: boolean;
  multiplier: number;
  gunLevel: number;
  powers: Record<string, number>;
}

export class ArcadeWorld extends World<Options> implements Battle {
  override level = 1;
  /** Smaller than in classic, as there is more to slip between. */
  readonly player = new Body('player', { x: 74, y: 272, width: 36, height: 16 });
  readonly enemies: Enemy[] = [];
  readonly bullets: Flyer[] = [];
  readonly missiles: Flyer[] = [];
  readonly loot: Loot[] = [];
  readonly chain = new Chain(CHAIN);
  readonly gun = new Gun(this.powers);
  /** Game seconds flown. */
  flown = 0;
  /** Where the latest nova went off. */
  nova: Box = this.player;
  override boss: Carrier | null = null;
  readonly #schedule = new Schedule(this.course);
  readonly #trail = new Trail();

  advance(input: Buttons): void {
    const { player, elapsed, enemies, bullets, missiles, loot } = this;
    const { speed } = this.options;
    this.#keepSchedule();
    // Chasing stars and holding aim on a carrier would be too much to ask at once.
    if (!this.boss) this.chain.advance(elapsed);
    this.steer(input, PLAYER_SPEED, PLAYER_AREA);
    if (this.gun.advance(input.action, elapsed, player, missiles)) this.cue('shot', missiles.at(-1));

    for (let i = 0; i < enemies.length; i++) this.#flyEnemy(enemies[i] as Enemy);
    for (let i = 0; i < missiles.length; i++) this.#flyMissile(missiles[i] as Flyer);
    for (let i = 0; i < bullets.length; i++) bullets[i]?.fly(speed, FIELD);
    const reach = this.powers.has('magnet') ? REACH.magnet : REACH.bare;
    for (let i = 0; i < loot.length; i++) loot[i]?.drift(player, reach, speed);

    const found = firstHit(player, loot);
    if (found) this.#collect(found);
    const threat = firstHit(player, bullets) ?? this.#rammer();
    if (threat && this.safety === 0) this.#suffer(threat);

    removeGone(enemies);
    removeGone(bullets);
    removeGone(missiles);
    removeGone(loot);
    if (this.boss?.gone) this.boss = null;
    if (!this.secondsLeft) this.end('won');
  }

  announce(cue: string, at: Box): void {
    this.cue(cue, at);
  }

  override others(): (Enemy | Flyer)[] {
    return [...this.enemies, ...this.bullets, ...this.missiles, ...this.loot];
  }

  override details(): Details {
    return {
      secondsLeft: this.secondsLeft ?? 0,
      safe: this.safety > 0,
      multiplier: this.chain.multiplier,
      gunLevel: this.gun.level,
      powers: this.powers.snapshot(),
    };
  }

  #keepSchedule(): void {
    const start = (this.level - 1) * WAVE.seconds;
    const before = this.flown - start;
    const now = (this.flown += this.elapsed) - start;
    if (before < WAVE.alarmAt && now >= WAVE.alarmAt) this.cue('alarm');
    if (before < WAVE.carrierAt && now >= WAVE.carrierAt) {
      const carrier = (this.boss = new Carrier(this.level));
      this.enemies.push(carrier, carrier.core, ...carrier.pods);
    }
    if (now >= WAVE.seconds && this.secondsLeft) this.levelUp();

    const schedule = this.#schedule;
    const { nextAt } = schedule;
    if (this.flown >= nextAt) {
      const launched = schedule.launch();
      this.enemies.push(...launched);
      if (launched.length === 0)
        this.#trail.lay(nextAt, Math.min(schedule.nextAt, start + WAVE.carrierAt) - TRAIL_GAP);
    }
    this.#trail.advance(this.flown, this.loot);
  }

  #flyEnemy(enemy: Enemy): void {
    enemy.advance(this);
    if (enemy.doom <= 0 && !enemy.gone) this.#fell(enemy, 'rout');
  }

  #flyMissile(missile: Flyer): void {
    missile.fly(this.options.speed, FIELD);
    const enemy = firstHit(missile, this.enemies);
    if (!enemy?.isInSight || enemy.isDoomed) return;
    missile.gone = true;
    if (enemy.isArmoured) this.cue('blocked', missile);
    else if (enemy.takeShot(this)) this.#fell(enemy, 'hit');
    else this.cue('dent', missile);
  }

  #fell(enemy: Enemy, cue: string): void {
    const carrier = this.boss;
    enemy.gone = true;
    enemy.fall(this);
    this.award(enemy.points * this.chain.multiplier, enemy, FALL_CUES[enemy.breed] ?? cue);
    if (enemy !== carrier?.core) return;
    carrier.fall(this);
    this.#turnShotsToStars();
    this.#trail.lay(this.flown + TRAIL_GAP, this.level * WAVE.seconds);
  }

  #collect(found: Loot): void {
    const { chain } = this;
    found.gone = true;
    if (found.kind === 'pickup') return this.#empower(found);
    this.award(STAR_POINTS[found.breed as StarBreed] * chain.multiplier, found, 'collect');
    if (chain.extend()) this.cue('chain', this.player, chain.multiplier);
  }

  #empower(pickup: Loot): void {
    const power = pickup.breed as PowerName;
    this.powers.grant(power, POWER_SECONDS[power]);
    this.cue(power === 'nova' ? 'nova' : 'pickup', pickup);
    if (power === 'gun') this.gun.raise();
    if (power !== 'nova') return;
    this.nova = pickup;
    this.#turnShotsToStars();
    for (const enemy of this.enemies)
      if (enemy.kind === 'enemy' && enemy.isInSight) enemy.doomIn(distanceBetween(enemy, pickup) / NOVA_PACE);
  }

  #turnShotsToStars(): void {
    for (const bullet of this.bullets) {
      if (!bullet.gone && !bullet.breed) this.loot.push(Loot.at(bullet, 'common'));
      bullet.gone = true;
    }
  }

  #rammer(): Enemy | undefined {
    for (let i = 0; i < this.enemies.length; i++) {
      const enemy = this.enemies[i] as Enemy;
      if (!enemy.gone && !enemy.isDoomed && overlaps(enemy, this.player)) return enemy;
    }
    return undefined;
  }

  #suffer(threat: Flyer): void {
    threat.gone = threat.breed !== 'beam';
    if (this.powers.end('shield')) {
      this.safety = SAFE_SECONDS.shield;
      this.cue('shieldBreak');
    } else if (this.crash(threat.kind, SAFE_SECONDS.crash)) {
      this.chain.break();
      this.gun.lower();
    }
  }
}
