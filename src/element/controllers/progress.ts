import type { Subscriber } from '../../session/subscribers.js';
import { Controller } from './controller.js';

/** Tells the session's subscribers when a power, a boss or a ghost's score has changed, which no event does. */
export class Progress extends Controller implements Subscriber {
  #powerChanges = 0;
  #bossHealth = -1;
  #ghostScore = 0;

  ticked(): void {
    const { powers, boss } = this.session.run.world;
    const health = boss?.health ?? -1;
    const ghostScore = this.session.attempt.ghost?.world.score ?? 0;
    if (
      powers.changes !== this.#powerChanges ||
      health !== this.#bossHealth ||
      ghostScore !== this.#ghostScore
    )
      this.session.notify();
    this.#ghostScore = ghostScore;
    this.#powerChanges = powers.changes;
    this.#bossHealth = health;
  }
}
