import type { SessionEvent } from './events.js';

/** Delivers events one at a time and in order, even when a listener causes more. */
export class EventQueue {
  readonly #waiting: SessionEvent[] = [];
  readonly #deliver: (event: SessionEvent) => void;
  #isFlushing = false;

  constructor(deliver: (event: SessionEvent) => void) {
    this.#deliver = deliver;
  }

  add(event: SessionEvent): void {
    this.#waiting.push(event);
  }

  flush(): void {
    if (this.#isFlushing) return;
    this.#isFlushing = true;
    try {
      for (let event; (event = this.#waiting.shift());) this.#deliver(event);
    } finally {
      this.#isFlushing = false;
    }
  }
}
