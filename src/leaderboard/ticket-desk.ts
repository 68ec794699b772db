import type { Ticket } from './score-client.js';

/** A ticket that comes sooner than this is there before anyone can start, so nothing need be said. */
const PATIENCE_MS = 300;
/** Half a ticket's life. It is timed here, as the player's clock may disagree with the server's. */
const FRESH_MS = 12 * 60 * 60 * 1000;
const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 60_000;
/** A page may start the next run before the last one's `gameover` has been heard. */
const REMEMBERED = 4;

export type TicketState = 'fetching' | 'late' | 'held' | 'failed' | 'closed';

/** Keeps one unused ticket at hand, and remembers the last few by their seeds. */
export class TicketDesk {
  state: TicketState = 'closed';
  held: Ticket | null = null;
  #issued: Ticket[] = [];
  #heldSince = 0;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Only the latest request's answer counts. */
  #requests = 0;

  /** `onFailure` hears only the first of a series. */
  constructor(
    private readonly fetchTicket: () => Promise<Ticket>,
    private readonly onChange: () => void,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Timers stand still while a device sleeps. */
  get isStale(): boolean {
    return this.held !== null && Date.now() - this.#heldSince >= FRESH_MS;
  }

  /** Gives up the ticket at hand, and fetches another. */
  renew(): void {
    const request = ++this.#requests;
    this.held = null;
    // What was said of a failure stays true, and stays put, until a ticket has come.
    if (this.state !== 'failed') this.state = 'fetching';
    this.#after(PATIENCE_MS, () => {
      if (this.state === 'fetching') this.#become('late');
    });
    this.fetchTicket().then(
      (ticket) => request === this.#requests && this.#hold(ticket),
      (error) => request === this.#requests && this.#fail(error),
    );
  }

  /** Stops fetching, until the next `renew`. */
  close(): void {
    this.#requests++;
    clearTimeout(this.#timer);
    this.held = null;
    this.state = 'closed';
  }

  /** The ticket that a run with this seed was played on. It is given only once. */
  redeem(seed: string): Ticket | undefined {
    const ticket = this.#issued.find((each) => each.seed === seed);
    this.#issued = this.#issued.filter((each) => each !== ticket);
    return ticket;
  }

  #hold(ticket: Ticket): void {
    this.held = ticket;
    this.#issued = [...this.#issued, ticket].slice(-REMEMBERED);
    this.#heldSince = Date.now();
    this.#failures = 0;
    this.#after(FRESH_MS, () => this.renew());
    this.#become('held');
  }

  #fail(error: unknown): void {
    if (this.#failures === 0) this.onFailure(error);
    this.#after(Math.min(FIRST_PAUSE_MS * 2 ** this.#failures++, LONGEST_PAUSE_MS), () => this.renew());
    this.#become('failed');
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  #become(state: TicketState): void {
    this.state = state;
    this.onChange();
  }
}
