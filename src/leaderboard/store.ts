import { shorten } from '../core/quote.js';

const VERSION = 1;

/** `localStorage`, or a stand-in. Any call may throw. */
export type TextStorage = Pick<Storage, 'getItem' | 'setItem'>;

export type Fields = Readonly<Record<string, unknown>>;

/** One kind of stored record. */
export interface Format<Data extends object> {
  empty: Data;
  isValid(fields: Fields): boolean;
}

export interface Slot<Data extends object> {
  key: string;
  format: Format<Data>;
  /** Otherwise it is only ever in memory. */
  isStored: boolean;
}

/** Versioned records. One that is newer, unreadable or cannot be written is left alone, and memory stands in. */
export class Store {
  readonly #memory = new Map<string, object>();
  readonly #reported = new Set<string>();

  constructor(
    private readonly storage: TextStorage,
    private readonly onProblem: (message: string) => void,
  ) {}

  read<Data extends object>(slot: Slot<Data>): Data {
    return (this.#memory.get(slot.key) as Data | undefined) ?? this.#readStored(slot) ?? slot.format.empty;
  }

  /** Reads again first, since another tab may have written meanwhile. */
  change<Data extends object>(slot: Slot<Data>, edit: (data: Data) => Partial<Data>): void {
    const before = this.read(slot);
    const data = { ...before, ...edit(before) };
    if (this.#readStored(slot) && this.#write(slot.key, data)) this.#memory.delete(slot.key);
    else this.#memory.set(slot.key, data);
  }

  /** `null` when the entry must be left alone. */
  #readStored<Data extends object>({ key, format, isStored }: Slot<Data>): Data | null {
    if (!isStored) return null;
    let text: string | null;
    try {
      text = this.storage.getItem(key);
    } catch {
      return this.#fail(key, 'storage is blocked');
    }
    if (text === null) return format.empty;
    try {
      const fields = JSON.parse(text) as Fields;
      if (Number(fields.version) > VERSION) return this.#fail(key, 'it holds data from a newer version');
      if (fields.version === VERSION && format.isValid(fields)) return fields as Data;
    } catch {
      // Reported below, like any other entry that makes no sense.
    }
    return this.#fail(key, 'it holds unreadable data');
  }

  #write(key: string, data: object): boolean {
    try {
      this.storage.setItem(key, JSON.stringify({ version: VERSION, ...data }));
      return true;
    } catch {
      this.#fail(key, 'storage is full or blocked');
      return false;
    }
  }

  #fail(key: string, cause: string): null {
    if (!this.#reported.has(key)) this.onProblem(`Nothing can be kept under "${shorten(key)}": ${cause}.`);
    this.#reported.add(key);
    return null;
  }
}
