import { wave } from '../../../engine-rules.js';
import { FIELD } from '../raider.js';
import { Loot } from './loot.js';

const SECONDS_APART = 0.28;
const SWING = { reach: 170, rate: 0.17 };

/** A winding line of stars, which fills a lull and the time that a quick win over a carrier has saved. */
export class Trail {
  #nextAt = 0;
  #until = 0;

  /** In game seconds. */
  lay(from: number, until: number): void {
    this.#nextAt = from;
    this.#until = until;
  }

  advance(flown: number, loot: Loot[]): void {
    if (flown < this.#nextAt || this.#nextAt >= this.#until) return;
    loot.push(
      new Loot('common', FIELD.width + 20, FIELD.height / 2 + SWING.reach * wave(this.#nextAt * SWING.rate)),
    );
    this.#nextAt += SECONDS_APART;
  }
}
