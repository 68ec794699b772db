import type { BestStore } from './best-store.js';

/** The best result, filed under the key that each run began with. */
export class Best {
  /** Whether the run that has just ended beat the result before it. */
  isNew = false;
  #keyOfRun: string | null = null;

  constructor(
    private readonly store: BestStore,
    private readonly currentKey: () => string | null,
  ) {}

  get value(): number {
    return this.store.get(this.currentKey());
  }

  /** Another game on this page may share the key, and its writes raise no `storage` event here. */
  refresh(): void {
    this.store.refresh(this.currentKey());
  }

  /** Another tab wrote or removed an entry, or with the key `null` all of them. Says whether it may be this one. */
  changedElsewhere(key: string | null, wasRemoved: boolean): boolean {
    this.store.changedElsewhere(key, wasRemoved);
    return key === null || key === this.currentKey();
  }

  beginRun(): void {
    this.isNew = false;
    this.#keyOfRun = this.currentKey();
    this.refresh();
  }

  /** Counts a person's result. */
  submit(result: number): void {
    const key = this.#keyOfRun;
    this.store.refresh(key);
    this.isNew = result > this.store.get(key);
    this.store.submit(key, result);
  }

  get ofRun(): number {
    return this.store.get(this.#keyOfRun);
  }
}
