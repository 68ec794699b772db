import { messageOf } from '../core/quote.js';
import { resultIn, type Game } from './game.js';
import type { BoardLabelName } from './labels.js';
import { Referee, type GameOver } from './referee.js';
import type { ScoreClient } from './score-client.js';
import type { Standings } from './standings.js';
import { TicketDesk } from './ticket-desk.js';

/** For a board on a server, where a run counts if it was played on a ticket. */
export class TicketReferee extends Referee {
  readonly #desk: TicketDesk;
  /** Of the ticket that was put in the game's `nextRun`. */
  #givenSeed: string | null = null;
  #ticketMode: unknown;

  constructor(game: Game, standings: Standings<ScoreClient>) {
    super(game, standings);
    this.#desk = new TicketDesk(
      () => standings.source.ticket(),
      () => {
        this.gameChanged();
        standings.notify();
      },
      (error) => standings.report({ code: 'server', message: messageOf(error) }),
    );
  }

  override get warning(): BoardLabelName | null {
    const { state } = this.#desk;
    if (super.warning) return super.warning;
    if (state === 'fetching' || this.#isGiven) return null;
    return state === 'late' ? 'unrankedConnecting' : 'unrankedOffline';
  }

  override get result(): 'score' | 'level' {
    return resultIn(this.game, this.#ticketMode ?? this.game.mode);
  }

  override follow(signal: AbortSignal): void {
    super.follow(signal);
    const listener = { refused: () => this.renew() };
    this.standings.listeners.add(listener);
    signal.addEventListener('abort', () => {
      this.standings.listeners.delete(listener);
      this.#withdraw();
      this.#desk.close();
    });
    this.renew();
  }

  override renew(): void {
    this.#withdraw();
    this.#desk.renew();
  }

  override retry(): void {
    if (this.#desk.state === 'failed') this.renew();
  }

  protected override gameChanged(): void {
    const desk = this.#desk;
    const wasTaken = this.#givenSeed !== null && !this.#isGiven;
    if (wasTaken || desk.isStale) return this.renew();
    // A run that the page, or another board, has lined up goes first.
    if (!desk.held || this.game.nextRun) return;

    const { seed, options } = desk.held;
    this.game.nextRun = { seed, options };
    this.#ticketMode = options?.mode ?? 'classic';
    if (this.game.nextRun) return void (this.#givenSeed = seed);
    desk.close();
    const message = `The server's ticket does not suit <${this.game.localName}>: is its board for another game?`;
    this.standings.report({ code: 'server', message });
  }

  protected override judge({ seed, replay }: GameOver, score: number): void {
    const ticket = this.#desk.redeem(seed)?.ticket;
    if (ticket && replay) this.standings.offer({ ticket, replay, score });
    else this.standings.pass('unranked');
    // Others have played meanwhile.
    void this.standings.load();
  }

  get #isGiven(): boolean {
    return this.game.nextRun?.seed === this.#givenSeed;
  }

  #withdraw(): void {
    if (this.#isGiven) this.game.nextRun = null;
    this.#givenSeed = null;
  }
}
