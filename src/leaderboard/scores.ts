/** A row of the table. */
export interface Score {
  id: string;
  rank: number;
  name: string;
  score: number;
}

/** A run that has ended and is not yet on the board. */
export interface FinishedRun {
  /** The server's ticket. On a local board, the key of the list that the run belongs to. */
  ticket: string;
  replay: string;
  score: number;
  /** In Unix milliseconds. */
  endedAt: number;
  /** `null` until the player has asked for it to be sent. */
  name: string | null;
}

export type NamedRun = FinishedRun & { name: string };

/** What became of a run. `rank` is that of the player's best run, and `null` if that is on no list. */
export interface Receipt {
  score: number;
  rank: number | null;
  code: string | null;
}

/** Where a board's scores are: on a server, or in this browser. Either call may throw a `Failure`. */
export interface ScoreSource {
  /** What the player's own data is filed under: the server's address, or `null` for a local board. */
  readonly address: string | null;
  /** Whether the page has asked for anything to be stored. */
  readonly isStored: boolean;
  top(): Promise<Score[]>;
  submit(run: NamedRun): Promise<Receipt>;
}

export const TOP = 10;

/** After `unreachable`, `rate` and `name`, the same run may yet be taken. */
export type FailureKind = 'unreachable' | 'rate' | 'name' | 'expired' | 'refused';

/** Its message is for the page's author. The player is told only of its kind. */
export class Failure extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
  ) {
    super(message);
  }
}

/** The `detail` of a board's `problem` event. */
export interface BoardProblem {
  code: 'option' | 'storage' | 'server';
  message: string;
}
