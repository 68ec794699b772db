import { wave } from '../../../engine-rules.js';
import { Enemy, type Battle, type Breed } from './enemy.js';
import { Loot, type PowerName } from './loot.js';

/** A place in a formation: a point that flies straight, and a swing about it. */
export interface Station {
  x: number;
  y: number;
  pace: number;
  swingX: number;
  swingY: number;
  /** Swings a game second. */
  rate: number;
  phase: number;
}

/** Game seconds from one escort's turning into a star to the next one's. */
const ROUT_STEP = 0.06;
/** A leader tows its pickup this far behind it. */
export const CARGO_BEHIND = 50;

/** Keeps its station until it dives. */
export class Wingman extends Enemy {
  readonly #station: Station;

  constructor(breed: Breed, station: Station) {
    const { x, y, swingX, swingY, phase } = station;
    super(breed, x + swingX * wave(phase + 0.25), y + swingY * wave(phase));
    this.#station = station;
    this.isArmoured = breed === 'warden';
  }

  get isDiving(): boolean {
    return this.paceX !== 0;
  }

  protected override travel(battle: Battle): void {
    if (this.isDiving) return super.travel(battle);
    const { x, y, pace, swingX, swingY, rate, phase } = this.#station;
    const swing = phase + rate * this.age;
    this.moveTo(
      x - pace * this.age + swingX * wave(swing + 0.25) - this.width / 2,
      y + swingY * wave(swing) - this.height / 2,
    );
    if (this.x + this.width < 0) this.gone = true;
  }
}

/** When it falls, its escorts turn into stars. If none of them was shot, it leaves a rare one too. */
export class Leader extends Wingman {
  constructor(
    station: Station,
    readonly escorts: readonly Wingman[],
    readonly cargo: PowerName | null,
  ) {
    super('leader', station);
  }

  override fall(battle: Battle): void {
    const { escorts, cargo } = this;
    const isClean = escorts.every(({ health }) => health > 0);
    escorts.filter(({ gone }) => !gone).forEach((escort, n) => escort.doomIn((n + 1) * ROUT_STEP));
    battle.loot.push(Loot.at(this, isClean ? 'rare' : 'common'));
    if (cargo) battle.loot.push(Loot.at(this, cargo, CARGO_BEHIND));
  }
}
