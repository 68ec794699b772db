import { shorten } from '../core/quote.js';

const VERSION = 1;

/** A key that begins with this keeps its result in memory only. No tag does. */
export const UNSTORED = ':';

interface StoredBest {
  version: number;
  best: number;
}

/** `localStorage`, or a stand-in. Either call may throw. */
export type TextStorage = Pick<Storage, 'getItem' | 'setItem'>;

/** Best results by storage key. */
export class BestStore {
  readonly #storage: TextStorage;
  readonly #onProblem: (message: string) => void;
  /** What was last read, so that showing the best result never touches storage. */
  readonly #stored = new Map<string, number>();
  /** Results that could not be, or were not to be, stored. */
  readonly #unsaved = new Map<string, number>();
  readonly #written = new Map<string, number>();
  readonly #reported = new Set<string>();

  constructor(storage: TextStorage, onProblem: (message: string) => void) {
    this.#storage = storage;
    this.#onProblem = onProblem;
  }

  get(key: string): number {
    if (!this.#stored.has(key)) this.refresh(key);
    return Math.max(this.#stored.get(key) ?? 0, this.#unsaved.get(key) ?? 0);
  }

  refresh(key: string): void {
    this.#stored.set(key, (key.startsWith(UNSTORED) ? null : this.#read(key))?.best ?? 0);
  }

  submit(key: string, result: number): void {
    const best = Math.max(result, this.#unsaved.get(key) ?? 0);
    if (!key.startsWith(UNSTORED) && this.#write(key, best)) this.#unsaved.delete(key);
    else this.#unsaved.set(key, best);
    this.refresh(key);
  }

  /** Two tabs can both read before either writes. The one whose better result was lost writes it again. */
  changedElsewhere(key: string | null, wasRemoved: boolean): void {
    this.#stored.clear();
    if (key === null) return this.#written.clear();
    if (wasRemoved) this.#written.delete(key);
    const written = this.#written.get(key);
    if (written) this.submit(key, written);
  }

  /** `null` when the entry must be left alone. */
  #read(key: string): StoredBest | null {
    let text: string | null;
    try {
      text = this.#storage.getItem(key);
    } catch {
      return this.#fail(key, 'storage is blocked');
    }
    if (text === null) return { version: VERSION, best: 0 };
    try {
      const entry = JSON.parse(text) as StoredBest;
      if (entry.version > VERSION) return this.#fail(key, 'it holds data from a newer version');
      if (entry.version === VERSION && Number.isFinite(entry.best) && entry.best >= 0) return entry;
    } catch {
      // Reported below, like any other entry that makes no sense.
    }
    return this.#fail(key, 'it holds unreadable data');
  }

  #write(key: string, best: number): boolean {
    const entry = this.#read(key);
    if (!entry || best <= entry.best) return entry !== null;
    try {
      this.#storage.setItem(key, JSON.stringify({ ...entry, best }));
      this.#written.set(key, best);
      return true;
    } catch {
      this.#fail(key, 'storage is full or blocked');
      return false;
    }
  }

  #fail(key: string, cause: string): null {
    if (!this.#reported.has(key))
      this.#onProblem(`The best result cannot be kept under "${shorten(key)}": ${cause}.`);
    this.#reported.add(key);
    return null;
  }
}
