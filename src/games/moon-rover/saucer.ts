import { centreX, Flyer, wave, type BodySnapshot } from '../../engine-rules.js';
import { GROUND } from './course.js';

const STAY_SECONDS = 11;
const ROAM = { middle: 260, reach: 190, seconds: 6.5 };
const BOMB = { width: 16, height: 16 };
const FALL_SPEED = 175;

/** Swoops in, roams above the buggy for a while, and leaves. */
export class Saucer extends Flyer {
  /** Game seconds until its next bomb. */
  reload = 2;
  #age = 0;
  readonly #altitude: number;
  readonly #phase: number;

  constructor(altitude: number, phase: number) {
    super('enemy', { x: 760, y: -24, width: 52, height: 26 });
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
    super('bullet', { x: centreX(saucer) - BOMB.width / 2, y: saucer.y + saucer.height, ...BOMB });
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
