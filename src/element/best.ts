import { BestStore } from '../platform/best-store.js';
import type { Source } from '../sim/session-events.js';
import type { World } from '../sim/world.js';
import { Controller, type PageWindow } from './context.js';

/** The best result, filed under the key that each run began with. */
export class Best extends Controller {
  /** Whether the run that has just ended beat the result before it. */
  isNew = false;
  readonly #store = new BestStore((message) => this.game.report('storage', message));
  #keyOfRun: string | null = null;

  protected connect(view: PageWindow, signal: AbortSignal): void {
    const onStorage = ({ key, newValue }: StorageEvent): void => {
      this.#store.changedElsewhere(key, newValue === null);
      if (key === null || key === this.#key) this.game.host.requestUpdate();
    };
    view.addEventListener('storage', onStorage, { signal });
    this.refresh();
  }

  get value(): number {
    return this.#store.get(this.#key);
  }

  /** Another game on this page may share the key, and its writes raise no `storage` event here. */
  refresh(): void {
    this.#store.refresh(this.#key);
  }

  beginRun(): void {
    this.isNew = false;
    this.#keyOfRun = this.#key;
    this.refresh();
  }

  finishRun(world: World, source: Source): number {
    const key = this.#keyOfRun;
    if (source === 'player') {
      const result = world[this.game.definition.result] ?? 0;
      this.#store.refresh(key);
      this.isNew = result > this.#store.get(key);
      this.#store.submit(key, result);
    }
    return this.#store.get(key);
  }

  get #key(): string | null {
    const { storageKey } = this.game.options.values;
    return storageKey === null ? null : `${this.game.definition.rules.name}:${storageKey}`;
  }
}
