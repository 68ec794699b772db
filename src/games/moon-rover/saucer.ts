import type { BodySnapshot } from '../../sim/body.js';
import { Flyer } from '../../sim/flyer.js';
import { wave } from '../../sim/math.js';
import { GROUND } from './course.js';

const STAY_SECONDS = 11;
const ROAM = { middle: 260, reach: 190, seconds: 6.5 };
const FALL_SPEED = 175;

/** Swoops in, roams above the buggy for a while, and leaves. */
export class Saucer extends Flyer {
  /** Game seconds until its next bomb. */
  reload = 2;
  #age = 0;
  readonly #altitude: number;
  readonly #phase: number;

  constructor(altitude: number, phase: number) {
    super('enemy', 760, -24, 52, 26);
    this.#altitude = altitude;
    this.#phase = phase;
  }

  get isLeaving(): boolean {
    return this.#age > STAY_SECONDS;
  }

  roam(elapsed: number): void {
    this.#age += elapsed;
    const x = ROAM.middle + wave(this.#age / ROAM.seconds + this.#phase) * ROAM.reach;
    const y = this.isLeaving ? -150 : this.#altitude + wave(this.#age / 2) * 14;
    this.head((x - this.x) * 1.3, (y - this.y) * 1.6);
  }
}

export class Bomb extends Flyer {
  constructor(
    saucer: Saucer,
    readonly digs: boolean,
  ) {
    super('bullet', saucer.x + saucer.width / 2 - 8, saucer.y + saucer.height, 16, 16);
  }

  /** Game seconds that it takes to fall. */
  get fallSeconds(): number {
    return (GROUND - this.y - this.height) / FALL_SPEED;
  }

  dropOn(x: number): this {
    return this.head((x - this.x - this.width / 2) / this.fallSeconds, FALL_SPEED);
  }

  override snapshot(): BodySnapshot & { digs: boolean } {
    return { ...super.snapshot(), digs: this.digs };
  }
}
