import type { SessionEvent } from '../../session/events.js';
import type { Subscriber } from '../../session/subscribers.js';
import { dataGameName, FIELD_SELECTOR, figuresOf, type Figures } from '../figures.js';
import { Controller, type PageWindow } from './controller.js';

/** Fills `data-game` fields, in the game or in a form around it, from the last run that a person finished. */
export class FormFields extends Controller implements Subscriber {
  #result: Figures | null = null;

  protected override connect(_: PageWindow, signal: AbortSignal): void {
    // A form may have been reset since, or given more fields outside the game.
    this.host.getRootNode().addEventListener('submit', () => this.hostUpdated(), { signal, capture: true });
  }

  heard({ type, detail }: SessionEvent): void {
    if (type !== 'gameover' || detail.source !== 'player') return;
    const { score, best, level, outcome, seed, replay } = detail;
    const told = Object.entries({ score, best, level, outcome, seed, replay });
    this.#result = new Map([...figuresOf(this.session), ...told]);
  }

  hostUpdated(): void {
    const { host } = this;
    if (!this.#result) return;
    for (const field of (host.closest('form') ?? host).querySelectorAll<HTMLInputElement>(FIELD_SELECTOR)) {
      const name = dataGameName(field);
      const value = this.#result.get(name);
      const isAnotherGames = ![host, null].includes(field.closest<typeof host>('[phase]'));
      // A name that the game does not know is the player's to type.
      const isLeftAlone = value === undefined || (name === 'player-name' && (value === null || field.value));
      const text = String(value ?? '');
      if (!isAnotherGames && !isLeftAlone && field.value !== text) field.value = text;
    }
  }
}
