import type { EventDetails } from '../session/events.js';
import type { PracticeReason } from '../session/planner.js';
import { resultIn, type Game } from './game.js';
import type { BoardLabelName } from './labels.js';
import type { Standings } from './standings.js';

export type GameOver = EventDetails['gameover'];

/** What was so as a run began. */
export interface Opening {
  mode: string;
  level: number | null;
  practiceReason: PracticeReason | null;
}

const PRACTICE_LABELS = {
  pilot: 'unrankedPilot',
  slow: 'unrankedSlow',
  ghost: 'unrankedGhost',
  link: 'unrankedLink',
} as const;

const readOpening = (game: Game): Opening => ({
  mode: String(game.snapshot().options.mode ?? 'classic'),
  level: game.level,
  practiceReason: game.practiceReason,
});

/** Follows one game for one board: says which of its runs count, and hands those over. It never holds up a start. */
export abstract class Referee {
  #opening: Opening | null = null;

  constructor(
    readonly game: Game,
    readonly standings: Standings,
  ) {}

  /** The label that says why the next run will be unranked, if it will be. */
  get warning(): BoardLabelName | null {
    const reason = this.game.practiceReason;
    return reason && PRACTICE_LABELS[reason];
  }

  get result(): 'score' | 'level' {
    return resultIn(this.game, this.game.mode);
  }

  follow(signal: AbortSignal): void {
    const { game } = this;
    const controller = { hostUpdated: () => this.gameChanged() };
    game.addController(controller);
    signal.addEventListener('abort', () => game.removeController(controller));
    game.addEventListener(
      'phasechange',
      ({ detail: { previous, phase } }) => {
        if ((previous === 'ready' || previous === 'over') && phase !== 'ready')
          this.#opening = readOpening(game);
      },
      { signal },
    );
    game.addEventListener('gameover', ({ detail }) => this.#onGameOver(detail), { signal });
  }

  /** Gets a new ticket, where there are tickets: the player may be someone else by now. */
  renew(): void {}

  /** Asks for a ticket now, if the last request failed. */
  retry(): void {}

  protected abstract gameChanged(): void;

  protected abstract judge(run: GameOver, score: number, opening: Opening): void;

  #onGameOver(run: GameOver): void {
    if (run.source === 'replay') return;
    const opening = this.#opening ?? readOpening(this.game);
    // As for `best`, the level that a run merely began at is no result.
    const level = run.score > 0 || run.level !== opening.level ? (run.level ?? 0) : 0;
    if (run.source === 'pilot') this.standings.pass('unranked');
    else this.judge(run, resultIn(this.game, opening.mode) === 'level' ? level : run.score, opening);
  }
}
