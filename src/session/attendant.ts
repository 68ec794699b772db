import type { Session } from './session.js';
import type { Subscriber } from './subscribers.js';

/**
 * Starts, pauses and resumes a session when nobody asked. It waits for changes to settle, by when an element that
 * was only moved is back, and the page has added its listeners and its pilot.
 */
export class Attendant implements Subscriber {
  #mayAutostart = true;

  constructor(
    private readonly session: Session,
    private readonly hasFocus: () => boolean,
  ) {
    session.subscribe(this);
  }

  runBegan(): void {
    this.#mayAutostart = false;
  }

  settled(): void {
    const { session } = this;
    if (this.#mayAutostart && session.surroundings.isConnected && session.options.values.autostart) {
      this.#mayAutostart = false;
      session.start(this.hasFocus() ? 'start' : 'startWaiting');
    }
    const { isVisible } = session.surroundings;
    if (isVisible === false) session.send('interrupt');
    // A person resumes for themselves.
    else if (isVisible && session.source !== 'player') session.send('carryOn');
  }
}
