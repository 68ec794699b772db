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
    const { autostart, share } = session.options.values;
    const mayHaveLink = share && session.gate.loading;
    if (this.#mayAutostart && session.surroundings.isConnected && autostart && !mayHaveLink) {
      this.#mayAutostart = false;
      // What a shared link offers is on the title screen.
      if (!session.surroundings.hasLink) session.start(this.hasFocus() ? 'start' : 'startWaiting');
    }
    const { isVisible } = session.surroundings;
    if (isVisible === false) session.send('interrupt');
    // A person resumes for themselves.
    else if (isVisible && session.source !== 'player') session.send('carryOn');
  }
}
