import type { ReactiveController } from 'lit';
import type { EventDetails, ProblemCode } from '../sim/session-events.js';
import type { GameContext } from './context.js';

type Problem = EventDetails['problem'] & { option: string | undefined };

/** Holds problems until the element is connected and the page's current code has finished. */
export class Problems implements ReactiveController {
  readonly #waiting: Problem[] = [];

  constructor(private readonly game: GameContext) {
    game.host.addController(this);
  }

  add(code: ProblemCode, message: string, option?: string): void {
    this.#waiting.push({ code, message, option });
    this.game.host.requestUpdate();
  }

  /** Takes back the latest problem if it is about this option. */
  withdraw(option: string): void {
    if (this.#waiting.at(-1)?.option === option) this.#waiting.pop();
  }

  hostUpdated(): void {
    const { host, session } = this.game;
    if (!host.isConnected) return;
    for (const { code, message } of this.#waiting.splice(0)) {
      console.warn(`<${host.localName}> ${message}`);
      session.emit({ type: 'problem', detail: { code, message } });
    }
  }
}
