import { KEPT_RUNS, NAME, OWN_ROW, WON_CODES } from './formats.js';
import type { FinishedRun, ScoreSource } from './scores.js';
import type { Format, Slot, Store } from './store.js';

const PREFIX = 'game-leaderboard';
const TICKET_LIFE_MS = 24 * 60 * 60 * 1000;

/** A run that has a name may have reached the server, which then answers with its code for good. */
const isAlive = ({ name, endedAt }: FinishedRun): boolean =>
  name !== null || Date.now() - endedAt < TICKET_LIFE_MS;

/** What this browser knows of its player on one board: a name, runs to send, won codes and a row. */
export class Player {
  constructor(
    private readonly store: Store,
    private readonly source: Pick<ScoreSource, 'address' | 'isStored'>,
  ) {}

  get name(): string {
    return this.store.read(this.#nameSlot).name;
  }

  set name(name: string) {
    this.store.change(this.#nameSlot, () => ({ name }));
  }

  /** The oldest first. */
  get runs(): readonly FinishedRun[] {
    return this.store.read(this.#slot('runs', KEPT_RUNS)).runs.filter(isAlive);
  }

  changeRuns(edit: (runs: FinishedRun[]) => FinishedRun[]): void {
    this.store.change(this.#slot('runs', KEPT_RUNS), ({ runs }) => ({ runs: edit(runs.filter(isAlive)) }));
  }

  /** The newest first. Only a board that lets strangers win gives one browser several. */
  get codes(): readonly string[] {
    return this.store.read(this.#slot('codes', WON_CODES)).codes;
  }

  addCode(code: string): void {
    this.store.change(this.#slot('codes', WON_CODES), ({ codes }) => ({
      codes: [...new Set([code, ...codes])],
    }));
  }

  get rowId(): string | null {
    return this.store.read(this.#slot('row', OWN_ROW)).id;
  }

  set rowId(id: string | null) {
    this.store.change(this.#slot('row', OWN_ROW), () => ({ id }));
  }

  get #nameSlot(): Slot<{ name: string }> {
    return { key: `${PREFIX}.name`, format: NAME, isStored: this.source.isStored };
  }

  #slot<Data extends object>(what: string, format: Format<Data>): Slot<Data> {
    const { address } = this.source;
    return { key: `${PREFIX}.${what}:${address}`, format, isStored: address !== null };
  }
}
