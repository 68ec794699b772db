import {
  centreX,
  Chain,
  distanceBetween,
  firstHit,
  overlaps,
  removeGone,
  TICK_SECONDS,
  World,
  type Body,
  type Box,
  type Buttons,
  type Flyer,
} from '../../../engine-rules.js';
import { checkpointLetter, FIELD, GROUND, SCROLL_SPEED } from '../course.js';
import type { Options } from '../options.js';
import type { Battle } from './battle.js';
import { POWER_SECONDS, type PowerName } from './breeds.js';
import { RAMP_LIP } from './features.js';
import { Gun, RANGE } from './gun.js';
import { Mothership } from './mothership.js';
import { isBossStretch, Road, STRETCHES_A_LAP } from './road.js';
import { HOME_X, JUMP_RISE, RAMP_RISE, Rover } from './rover.js';
import type { Shot } from './shots.js';
import { Thing } from './thing.js';

const CHAIN = { seconds: 4.5, linksPerStep: 15, highest: 8 };
const TEMPO = { perCheckpoint: 0.025, highest: 1.6 };
const SAFE_SECONDS = { crash: 2.5, shield: 1.2, afterRam: 1 };
const POINTS = { bomb: 10, checkpoint: 50 };
const MAGNET_REACH = 210;
/** A rover that is this little over a ramp's lip is thrown all the same. */
const RAMP_GRIP = 40;
/** How far over the road a falling rover must be, to have come down on a thing and not run into it. */
const STOMP_ALTITUDE = 6;
/** A mothership leaves this far before the checkpoint. */
const BOSS_RETREAT = 1100;
/** Shots fly on through the sky that portrait adds. */
const SKY = { x: -60, y: -320, width: FIELD.width + 120, height: FIELD.height + 320 };

interface Details {
  checkpoint: string;
  progress: number;
  distance: number;
  tempo: number;
  safe: boolean;
  multiplier: number;
  powers: Record<string, number>;
}

export class ArcadeWorld extends World<Options> implements Battle {
  override level = 1;
  override boss: Mothership | null = null;
  readonly player = new Rover();
  readonly things: Thing[] = [];
  readonly bullets: Shot[] = [];
  readonly missiles: Flyer[] = [];
  readonly chain = new Chain(CHAIN);
  readonly road = new Road(this.course);
  scroll = -HOME_X;
  checkpoint = 0;
  /** Everything runs this many times as fast as at the start, so jumps keep their shape. */
  tempo = 1;
  /** The ramp under the rover. */
  ramp: Thing | null = null;
  readonly #gun = new Gun();

  get step(): number {
    return this.elapsed * this.tempo;
  }

  get scrollSpeed(): number {
    return SCROLL_SPEED * this.options.speed * this.tempo;
  }

  /** From 0 to 1 between two checkpoints. */
  get progress(): number {
    const { start, end } = this.road;
    return (this.scroll + HOME_X - start) / (end - start);
  }

  advance(input: Buttons, previous: Buttons): void {
    const { player, things, bullets, missiles, powers, step } = this;
    this.scroll += SCROLL_SPEED * step;
    this.chain.advance(step);
    if (this.scroll + HOME_X >= this.road.end) this.#passCheckpoint();
    for (let thing; (thing = this.road.wake(this.scroll));) things.push(thing.enter(this));
    for (let i = 0; i < things.length; i++) things[i]?.advance(this);

    this.#drive(input, previous);
    if (this.#gun.advance(input.action, step, powers.has('spread'), player, missiles)) this.cue('shot');
    if (powers.has('ram')) this.safety = Math.max(this.safety, SAFE_SECONDS.afterRam);
    for (let i = 0; i < missiles.length; i++) this.#flyMissile(missiles[i] as Flyer);
    for (let i = 0; i < bullets.length; i++) this.#flyBullet(bullets[i] as Shot);
    this.#meetThings();

    removeGone(things);
    removeGone(bullets);
    removeGone(missiles);
    if (this.boss?.gone) this.boss = null;
  }

  announce(cue: string, at: Box): void {
    this.cue(cue, at);
  }

  drop(breed: 'pit' | 'mine', x: number, altitude: number): void {
    const thing = new Thing(breed, this.scroll + x, altitude);
    thing.isFalling = true;
    this.things.push(thing.enter(this));
  }

  override others(): (Thing | Mothership | Shot | Flyer)[] {
    return [...this.things, ...this.bullets, ...this.missiles].filter((body) => overlaps(body, FIELD));
  }

  override details(): Details {
    return {
      checkpoint: checkpointLetter(this.checkpoint),
      progress: this.progress,
      distance: this.scroll + this.player.x,
      tempo: this.tempo,
      safe: this.safety > 0,
      multiplier: this.chain.multiplier,
      powers: this.powers.snapshot(),
    };
  }

  #passCheckpoint(): void {
    const checkpoint = ++this.checkpoint;
    this.road.passCheckpoint();
    this.tempo = Math.min(TEMPO.highest, 1 + checkpoint * TEMPO.perCheckpoint);
    this.award(POINTS.checkpoint * this.chain.multiplier, this.player, 'bonus');
    this.#link();
    this.levelUp();
    if (!isBossStretch(checkpoint)) return;
    this.boss = new Mothership(this.road.end - BOSS_RETREAT, Math.floor(checkpoint / STRETCHES_A_LAP));
    this.things.push(this.boss.enter(this));
    this.cue('alarm');
  }

  #drive(input: Buttons, previous: Buttons): void {
    const { player } = this;
    const ramp = (this.ramp = this.#rampUnder(centreX(player)));
    const climbed = ramp ? centreX(player) - ramp.x : 0;
    const floor = ramp ? (ramp.height * climbed) / ramp.width : 0;
    const cue = player.drive(input, previous, this.step, floor);
    if (cue) this.cue(cue);
    if (!ramp || climbed < ramp.width - RAMP_LIP || player.altitude > floor + RAMP_GRIP) return;
    ramp.isSpent = true;
    player.launch(RAMP_RISE);
    this.cue('launch');
  }

  #rampUnder(x: number): Thing | null {
    for (let i = 0; i < this.things.length; i++) {
      const thing = this.things[i] as Thing;
      if (thing.kind === 'ramp' && !thing.isSpent && x > thing.x && x < thing.x + thing.width + RAMP_LIP)
        return thing;
    }
    return null;
  }

  #flyMissile(missile: Flyer): void {
    missile.fly(this.step / TICK_SECONDS, SKY);
    if (missile.x > this.player.x + RANGE) missile.gone = true;
    if (missile.gone || missile.y < 0) return;
    for (let i = 0; i < this.things.length; i++) {
      const thing = this.things[i] as Thing;
      if (thing.traits.shot && !thing.gone && overlaps(missile, thing)) return this.#shoot(thing, missile);
    }
    const shot = firstHit(missile, this.bullets);
    if (shot?.breed !== 'bomb') return;
    shot.gone = missile.gone = true;
    this.award(POINTS.bomb * this.chain.multiplier, shot, 'hit');
  }

  #shoot(thing: Thing, missile: Flyer): void {
    missile.gone = true;
    if (!thing.isOpenTo(missile)) return this.cue('blocked', missile);
    thing.hurtAt = this.tick;
    if (!thing.hurt()) return this.cue('dent', missile);
    if (thing !== this.boss) return this.#score(thing, 'hit');
    this.#score(thing, 'bossFall');
    for (const bullet of this.bullets) bullet.gone = true;
    this.road.layTreasure(this.scroll);
  }

  #flyBullet(shot: Shot): void {
    shot.fly(this.step / TICK_SECONDS, SKY);
    if (shot.gone) return;
    const hits = overlaps(shot, this.player);
    if (hits) this.#suffer(shot);
    if (shot.breed === 'beam' || (!hits && shot.y + shot.height < GROUND)) return;
    shot.gone = true;
    this.cue('impact', shot);
  }

  #meetThings(): void {
    const { player, things } = this;
    const isMagnetic = this.powers.has('magnet');
    for (let i = 0; i < things.length; i++) {
      const thing = things[i] as Thing;
      if (thing.gone || thing.isSpent || thing.kind === 'ramp') continue;
      if (isMagnetic && thing.kind === 'item' && distanceBetween(thing, player) < MAGNET_REACH)
        thing.isPulled = true;
      if (overlaps(thing, player)) this.#meet(thing);
    }
  }

  #meet(thing: Thing): void {
    const { player, powers } = this;
    if (thing.kind === 'item') return this.#score(thing, 'collect');
    if (thing.kind === 'pickup') {
      thing.gone = true;
      powers.grant(thing.breed, POWER_SECONDS[thing.breed as PowerName]);
      return this.cue('pickup', thing);
    }
    if (thing.traits.isSpringy && player.rise < 0 && player.altitude > STOMP_ALTITUDE) {
      player.launch(JUMP_RISE);
      return this.#score(thing, 'stomp');
    }
    if (thing.kind === 'boss') return;
    if (thing.breed === 'saucer' || (powers.has('ram') && thing.kind !== 'crater'))
      return this.#score(thing, 'smash');
    // Safety that runs out halfway over a crater must not drop the rover into it.
    thing.isSpent = true;
    if (this.#suffer(thing) && thing.kind !== 'crater') thing.gone = true;
  }

  #score(thing: Thing, cue: string): void {
    thing.gone = true;
    this.award((thing.traits.points ?? 0) * this.chain.multiplier, thing, cue);
    this.#link();
  }

  #link(): void {
    const { chain } = this;
    if (chain.extend()) this.cue('chain', this.player, chain.multiplier);
  }

  /** Says whether it cost the shield or a life. Either way the rover is thrown clear and drives on. */
  #suffer(threat: Body): boolean {
    if (this.safety > 0) return false;
    if (this.powers.end('shield')) {
      this.safety = SAFE_SECONDS.shield;
      this.cue('shieldBreak');
    } else {
      this.crash(threat.kind, SAFE_SECONDS.crash);
      this.chain.break();
    }
    this.player.launch(JUMP_RISE);
    return true;
  }
}
