import { centredOn, firstHit, overlaps, removeGone, type Body, type Box } from '../../../engine-rules.js';
import { BLOCK, CELL, DIRECTIONS, isInField, Piece, STEPS, type Direction } from '../grid.js';
import { turned } from './turns.js';
import type { Arena } from './unit.js';

const MISSILE_BLOCKS_PER_SECOND = 36;
const PIERCING_DAMAGE = 2;
export const LANES = [-1, 0, 1];

/** The player's missiles and the enemies' bullets. A missile with a breed goes on through bricks and tanks. */
export class Shots {
  readonly missiles: Piece[] = [];
  readonly bullets: Piece[] = [];

  constructor(private readonly arena: Arena) {}

  /** The shot starts on the block in front of the gun, `lane` blocks to its right. */
  launch(kind: 'missile' | 'bullet', from: Box, facing: Direction, lane: number, breed?: string): void {
    const shot = new Piece(kind, { ...centredOn(from, CELL), breed });
    shot.facing = turned(facing, 1);
    shot.stepForward(lane);
    shot.facing = facing;
    shot.stepForward(2);
    (kind === 'missile' ? this.missiles : this.bullets).push(shot);
  }

  /** A keg sweeps its row and its column, and harms only enemies. */
  burst(keg: Body): void {
    for (const way of DIRECTIONS) for (const lane of LANES) this.launch('missile', keg, way, lane, 'blast');
  }

  advance(): void {
    this.#move(this.missiles, MISSILE_BLOCKS_PER_SECOND);
    this.#move(this.bullets, this.arena.plan.bulletSpeed);
    removeGone(this.missiles);
    removeGone(this.bullets);
  }

  /** One block at a time, with a look before and after each, so that nothing is ever passed through. */
  #move(shots: Piece[], blocksPerSecond: number): void {
    for (let i = 0; i < shots.length; i++) {
      const shot = shots[i] as Piece;
      shot.travel(blocksPerSecond * this.arena.options.speed);
      shot.stride += blocksPerSecond * this.arena.elapsed;
      if (!shot.gone) this.#look(shot);
      for (; shot.stride >= 1 && !shot.gone; shot.stride--) {
        shot.stepForward();
        this.#look(shot);
      }
    }
  }

  #look(shot: Piece): void {
    const { arena } = this;
    const wall = arena.terrain.at(shot.x, shot.y);
    if (!isInField(shot, arena.terrain.layout)) shot.gone = true;
    else if (wall && wall.breed !== 'water') this.#hitWall(shot, wall);
    else if (shot.kind === 'missile') this.#hitEnemies(shot);
    else if (overlaps(shot, arena.player)) {
      shot.gone = true;
      arena.hurtPlayer('bullet');
    } else if (firstHit(shot, arena.enemies)) shot.gone = true;
  }

  /** It breaks bricks as wide as a tank, so that a tank can follow. */
  #hitWall(shot: Piece, wall: Body): void {
    const isSteel = wall.breed === 'steel';
    shot.gone = isSteel || !shot.breed;
    this.arena.signal(isSteel ? 'clang' : 'blocked', shot);
    const side = STEPS[turned(shot.facing, 1)];
    if (!isSteel) for (const lane of LANES) this.arena.smash(shot.x + side.x * lane, shot.y + side.y * lane);
  }

  #hitEnemies(missile: Piece): void {
    const { arena, bullets } = this;
    const pierces = missile.breed !== undefined;
    const enemy = firstHit(missile, arena.enemies);
    if (enemy) {
      if (enemy.deflects(missile.facing, pierces)) arena.signal('clang', missile);
      else arena.damage(enemy, pierces ? PIERCING_DAMAGE : 1);
      missile.gone = !pierces || !enemy.gone;
    }
    // A near miss counts, so that facing a gun is a defence wherever the tank stands in its lane.
    for (let i = 0; i < bullets.length && !missile.gone; i++) {
      const bullet = bullets[i] as Piece;
      if (bullet.gone || Math.abs(bullet.x - missile.x) > BLOCK || Math.abs(bullet.y - missile.y) > BLOCK)
        continue;
      bullet.gone = true;
      missile.gone = !pierces;
      arena.signal('blocked', bullet);
    }
  }
}
