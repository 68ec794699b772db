import type { Subscriber } from '../../session/subscribers.js';
import { Controller } from './controller.js';

/** Tells the session's subscribers when a power or a boss has changed, which no event does. */
export class Progress extends Controller implements Subscriber {
  #powerChanges = 0;
  #bossHealth = -1;

  ticked(): void {
    const { powers, boss } = this.session.run.world;
    const health = boss?.health ?? -1;
    if (powers.changes !== this.#powerChanges || health !== this.#bossHealth) this.session.notify();
    this.#powerChanges = powers.changes;
    this.#bossHealth = health;
  }
}
