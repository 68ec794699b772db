import { messageOf } from '../core/quote.js';
import type { BoardLabelName } from './labels.js';
import { faultOfName, tidyName } from './player-name.js';
import { Player } from './player.js';
import {
  Failure,
  type BoardProblem,
  type FailureKind,
  type FinishedRun,
  type NamedRun,
  type Receipt,
  type Score,
  type ScoreSource,
} from './scores.js';
import { Store, type TextStorage } from './store.js';

export interface StandingsListener {
  changed?(): void;
  ranked?(receipt: Receipt): void;
  /** The server will never take a run, so the next one's ticket is in doubt too. */
  refused?(): void;
  problem?(problem: BoardProblem): void;
}

/** What the player is asked for: nothing, a name, patience, or a press of Retry. */
export type Step = 'none' | 'name' | 'sending' | 'retry';

type SavedRun = Receipt & { name: string };

const FAILURE_LABELS = {
  unreachable: 'sendFailed',
  rate: 'tooMany',
  name: 'nameRefused',
  expired: 'expired',
  refused: 'refused',
} as const satisfies Record<FailureKind, BoardLabelName>;

const isNamed = (run: FinishedRun): run is NamedRun => run.name !== null;

/** The one state of a board, with no DOM: its rows, and the way of the player's runs onto it. */
export class Standings<Source extends ScoreSource = ScoreSource> {
  readonly listeners = new Set<StandingsListener>();
  readonly source: Source;
  readonly player: Player;
  /** `null` until they have first loaded. */
  rows: readonly Score[] | null = null;
  hasLoadFailed = false;
  /** Of the run that was last saved. */
  rank: number | null = null;
  #message: BoardLabelName | null = null;
  #isSending = false;
  #loads = 0;
  /** The run that was last saved, until its row has been looked for. */
  #sought: SavedRun | null = null;

  constructor(createSource: (store: Store) => Source, storage: TextStorage) {
    // Records are read while rendering, which is no time to run the page's listeners.
    const store = new Store(storage, (message) =>
      queueMicrotask(() => this.report({ code: 'storage', message })),
    );
    this.source = createSource(store);
    this.player = new Player(store, this.source);
  }

  get step(): Step {
    if (this.#isSending) return 'sending';
    const { runs } = this.player;
    if (runs.length === 0) return 'none';
    return runs.every(isNamed) ? 'retry' : 'name';
  }

  /** The label that says how things stand with the player's run. */
  get message(): BoardLabelName | null {
    const { step } = this;
    if (step === 'sending') return 'sending';
    if (step === 'retry') return this.#message === 'tooMany' ? 'tooMany' : 'sendFailed';
    return this.#message;
  }

  /** The best result that waits for a name. */
  get unsavedScore(): number {
    return Math.max(...this.player.runs.map(({ score }) => score));
  }

  /** A local board forgets its row with the page, and then goes by the name. */
  get ownRow(): Score | undefined {
    const { rowId, name } = this.player;
    const goesByName = rowId === null && this.source.address === null;
    return this.rows?.find((row) => (goesByName ? row.name === name : row.id === rowId));
  }

  async load(): Promise<void> {
    const load = ++this.#loads;
    // Rows that were asked for before the run was saved cannot hold it.
    const sought = this.#sought;
    try {
      const rows = await this.source.top();
      if (load !== this.#loads) return;
      this.rows = rows;
      this.hasLoadFailed = false;
      if (sought) this.#findOwnRow(rows, sought);
    } catch (error) {
      if (load !== this.#loads) return;
      if (!this.hasLoadFailed) this.report({ code: 'server', message: messageOf(error) });
      this.hasLoadFailed = true;
    }
    this.notify();
  }

  /** On a server, a better run that was never named stays too: it may have won a prize. */
  offer(run: Omit<FinishedRun, 'name' | 'endedAt'>): void {
    this.player.changeRuns((runs) => {
      const isWorthKeeping = (each: FinishedRun): boolean =>
        this.source.address !== null && !isNamed(each) && each.score > run.score;
      const best = runs.filter(isWorthKeeping).sort((a, b) => b.score - a.score);
      return [...runs.filter(isNamed), ...best.slice(0, 1), { ...run, endedAt: Date.now(), name: null }];
    });
    this.#say(null);
  }

  /** A run has ended that will not be on the board. */
  pass(reason: 'unranked' | 'missed'): void {
    this.#say(reason);
  }

  /** Sends every kept run under this name. */
  async save(typed: string): Promise<void> {
    const name = tidyName(typed);
    const fault = faultOfName(name);
    if (fault) return this.#say(fault);
    this.player.name = name;
    this.player.changeRuns((runs) => runs.map((run) => ({ ...run, name })));
    await this.send();
  }

  /** Sends the runs that have a name, the oldest first, until one must be tried again. */
  async send(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    this.notify();
    let run = this.player.runs.find(isNamed);
    while (run && (await this.#settle(run))) run = this.player.runs.find(isNamed);
    this.#isSending = false;
    this.notify();
    if (this.#sought) await this.load();
  }

  notify(): void {
    for (const listener of this.listeners) listener.changed?.();
  }

  report(problem: BoardProblem): void {
    for (const listener of this.listeners) listener.problem?.(problem);
  }

  /** Says whether the run is done with, for better or worse. */
  async #settle(run: NamedRun): Promise<boolean> {
    let receipt: Receipt;
    try {
      receipt = await this.source.submit(run);
    } catch (error) {
      return this.#fail(run, error);
    }
    // In this order, a page that closes in between has either the code or the run that gets it again.
    if (receipt.code !== null) this.player.addCode(receipt.code);
    this.#drop(run);
    this.rank = receipt.rank;
    this.#sought = { ...receipt, name: run.name };
    const withoutRank = this.source.address === null ? 'missed' : 'saved';
    // A later run may have ended meanwhile, and its form must not say "Saved".
    this.#message = this.player.runs.length > 0 ? null : receipt.rank === null ? withoutRank : 'ranked';
    for (const listener of this.listeners) listener.ranked?.(receipt);
    return true;
  }

  #fail(run: NamedRun, error: unknown): boolean {
    const kind = error instanceof Failure ? error.kind : 'unreachable';
    this.#message = FAILURE_LABELS[kind];
    if (kind === 'name') this.player.changeRuns((runs) => runs.map((each) => ({ ...each, name: null })));
    else this.report({ code: 'server', message: messageOf(error) });
    if (kind !== 'expired' && kind !== 'refused') return false;
    this.#drop(run);
    for (const listener of this.listeners) listener.refused?.();
    return true;
  }

  #drop({ ticket }: FinishedRun): void {
    this.player.changeRuns((runs) => runs.filter((run) => run.ticket !== ticket));
  }

  /** A receipt has no id, and the rows may have moved since. The player's is at its rank or below, under its name. */
  #findOwnRow(rows: readonly Score[], sought: SavedRun): void {
    if (sought === this.#sought) this.#sought = null;
    if (!sought.rank) return;
    const own = rows
      .slice(sought.rank - 1)
      .find(({ name, score }) => name === sought.name && score >= sought.score);
    if (own) this.player.rowId = own.id;
  }

  #say(message: BoardLabelName | null): void {
    this.#message = message;
    this.notify();
  }
}
