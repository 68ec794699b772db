import type { Subscriber } from '../../session/subscribers.js';
import { Controller } from './controller.js';

/** Tells the session's subscribers of what the HUD shows and no event marks: powers, a boss, won time and a ghost's score. */
export class Progress extends Controller implements Subscriber {
  readonly #seen = [0, 0, 0, 0];

  ticked(): void {
    const { run, ghost } = this.session.attempt;
    const { powers, boss, secondsLeft } = run.world;
    this.#note(0, powers.changes);
    this.#note(1, boss?.health ?? 0);
    this.#note(2, Math.ceil(secondsLeft ?? 0));
    this.#note(3, ghost?.world.score ?? 0);
  }

  /** One at a time, since a list of them would be made anew in every tick. */
  #note(place: number, value: number): void {
    if (this.#seen[place] !== value) this.session.notify();
    this.#seen[place] = value;
  }
}
