import type { Random } from '../../../../engine-rules.js';
import { DIRECTIONS, STEPS, TANK_SIZE, type Direction } from '../../grid.js';
import { turned } from '../turns.js';
import { Unit, type Arena } from '../unit.js';

/** In pixels of the way still to go. Chance keeps two from taking one road, or one from circling for ever. */
const WHIM = TANK_SIZE;
const U_TURN_COST = 6 * TANK_SIZE;

/** An enemy that drives. It turns only on whole tiles, so it fits every road. */
export abstract class Driven extends Unit {
  #isBlocked = false;

  protected get isOnTile(): boolean {
    return this.x % TANK_SIZE === 0 && this.y % TANK_SIZE === 0;
  }

  /** Says whether it took a step. */
  protected roam(arena: Arena, luck: Random, blocksPerSecond: number): boolean {
    this.stride += blocksPerSecond * arena.elapsed;
    const isDue = this.stride >= 1;
    if (isDue) {
      this.stride--;
      if (this.#isBlocked) this.facing = turned(this.facing, 2);
      else if (this.isOnTile) this.facing = this.#chooseRoad(arena, luck);
      this.#isBlocked = !arena.drive(this) && !(this.#isBlocked && this.isOnTile);
    }
    this.travel(blocksPerSecond * arena.options.speed);
    return isDue && !this.#isBlocked;
  }

  /** How little it wants to be this far from the player. Unless overridden, it closes in on a line of fire. */
  protected dislike(across: number, down: number): number {
    return Math.min(across, down) + (across + down) / 2;
  }

  #chooseRoad({ player, terrain }: Arena, luck: Random): Direction {
    let best = this.facing;
    let lowest = Infinity;
    for (const way of DIRECTIONS) {
      const x = this.x + 3 * STEPS[way].x;
      const y = this.y + 3 * STEPS[way].y;
      if (!terrain.isOpen(x, y)) continue;
      const turning = way === turned(this.facing, 2) ? U_TURN_COST : 0;
      const cost =
        this.dislike(Math.abs(player.x - x), Math.abs(player.y - y)) + turning + luck.between(0, WHIM);
      if (cost >= lowest) continue;
      best = way;
      lowest = cost;
    }
    return best;
  }
}
