import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { quote } from '../core/quote.js';
import type { BoardListenerMethod } from './events.js';
import { Copier } from './copier.js';
import { watchGame } from './game-finder.js';
import type { Game } from './game.js';
import { Notice } from './notice.js';
import { PageWording } from './page-wording.js';
import type { Referee } from './referee.js';
import { boardAddress } from './score-client.js';
import type { BoardProblem, Receipt } from './scores.js';
import { refereeFor, standingsAt, standingsWithoutScores } from './shared.js';
import type { Standings } from './standings.js';
import { boardStyles, sharedStyles } from './styles.js';
import { entry } from './templates/entry.js';
import { notice } from './templates/notice.js';
import { prize } from './templates/prize.js';
import { table } from './templates/table.js';
import type { View } from './view.js';
import type { BoardLabels } from './wording.js';

/** A game's top ten, on a score server or in the browser. It asks for a name after a run, and shows the rank and any prize code. */
export class GameLeaderboard extends LitElement {
  static override properties = {
    for: {},
    src: {},
    storageKey: { attribute: 'storage-key' },
    labels: { attribute: false },
  };

  static override styles = [sharedStyles, boardStyles];

  /** The `id` of the game. Without it, the game that the board is a child of, if any. */
  declare for: string | null | undefined;
  /** The URL of a board on a score server. Without it, the top ten is kept in the browser. */
  declare src: string | null | undefined;
  /** With no `src`, keeps the top ten in `localStorage`. It defaults to the game's own `storage-key`. */
  declare storageKey: string | null | undefined;
  /** Your own wording, by label name: a string, or a function of the values in it. */
  declare labels: BoardLabels | null | undefined;

  declare addEventListener: BoardListenerMethod<AddEventListenerOptions>;
  declare removeEventListener: BoardListenerMethod<EventListenerOptions>;

  readonly #words = new PageWording(this, (message) => this.#report({ code: 'option', message }));
  readonly #copier = new Copier(() => this.requestUpdate());
  #standings: Standings = standingsWithoutScores(false);
  #referee: Referee | null = null;
  #notice: Notice | null = null;
  /** Ends when the board is removed, or given another game or other scores. */
  #connection: AbortController | null = null;
  /** The title has asked for a name or a retry, and stays to say what came of it. */
  #titleHoldsEntry = false;
  #hasNewCode = false;

  /** Loads the scores again, and gets a new ticket. Call it when the player has logged in or out. */
  async refresh(): Promise<void> {
    this.#referee?.renew();
    await this.#standings.load();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#disconnect();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('for') || changed.has('src') || changed.has('storageKey')) this.#disconnect();
    if (this.isConnected && !this.#connection) this.#connect();
    const isOnTitle = this.#isInEndScreen && this.#referee?.game.phase === 'ready';
    this.#titleHoldsEntry = isOnTitle && (this.#titleHoldsEntry || this.#standings.step !== 'none');
  }

  protected override render(): TemplateResult {
    const view = this.#view;
    const isInside = this.#isInEndScreen;
    return html`<div class="stack ${isInside ? '' : 'panel'}" part="board" lang=${view.wording.language}>
      ${isInside ? nothing : prize(view, this.#copier)} ${this.#titleHoldsEntry ? nothing : entry(view)}
      ${table(view)}
    </div>`;
  }

  protected override updated(): void {
    this.#notice?.update();
    if (this.#standings.step === 'sending') return;
    const hasNewCode = this.#hasNewCode;
    this.#hasNewCode = false;
    void this.#directAttention(hasNewCode);
  }

  get #isInEndScreen(): boolean {
    return this.#referee !== null && this.closest('[slot=over-extra]')?.parentElement === this.#referee.game;
  }

  get #view(): View {
    return {
      standings: this.#standings,
      wording: this.#words.wording,
      result: this.#referee?.result ?? 'score',
      suggestedName: this.#referee?.game.playerName ?? '',
      retry: () => {
        this.#reconnect();
        void this.#standings.send();
      },
    };
  }

  #connect(): void {
    const { signal } = (this.#connection = new AbortController());
    const src = String(this.src ?? '').trim();
    const address = src ? boardAddress(src, this.baseURI) : null;
    const report = (message: string): void => this.#report({ code: 'option', message });
    if (src && !address) {
      report(`src=${quote(src)} is not valid: expected the HTTP or HTTPS address of a board.`);
      return this.#show(standingsWithoutScores(true), signal);
    }
    if (address) this.#show(standingsAt(address), signal);

    let attachment: AbortController | undefined;
    const onGame = (game: Game | null): void => {
      attachment?.abort();
      attachment = new AbortController();
      if (game) this.#attach(game, address, attachment.signal);
      if (!address) this.#show(this.#referee?.standings ?? standingsWithoutScores(false), attachment.signal);
    };
    signal.addEventListener('abort', () => attachment?.abort());
    watchGame(this, this.for, signal, onGame, report);
  }

  #disconnect(): void {
    this.#connection?.abort();
    this.#connection = null;
  }

  #show(standings: Standings, signal: AbortSignal): void {
    this.#standings = standings;
    const listener = {
      changed: () => this.requestUpdate(),
      problem: (problem: BoardProblem) => this.#report(problem),
      ranked: (receipt: Receipt) => {
        this.#hasNewCode ||= receipt.code !== null;
        this.#dispatch('ranked', receipt);
      },
    };
    standings.listeners.add(listener);
    signal.addEventListener('abort', () => standings.listeners.delete(listener));
    const onStorage = (): void => (standings.source.address ? standings.notify() : void standings.load());
    window.addEventListener('storage', onStorage, { signal });
    window.addEventListener('online', () => this.#reconnect(), { signal });
    void standings.load();
  }

  #attach(game: Game, address: string | null, signal: AbortSignal): void {
    // A server that renders JSX writes `storageKey` in lower case.
    const storageKey = String(this.storageKey ?? this.getAttribute('storagekey') ?? '').trim() || null;
    const referee = (this.#referee = refereeFor(game, address, storageKey, signal));
    const priority = (address ? 2 : 0) + Number(this.#isInEndScreen);
    this.#notice = Notice.join(game, { priority, content: () => this.#noticeFor(referee) }, signal);
    const controller = { hostUpdated: () => this.requestUpdate() };
    game.addController(controller);
    signal.addEventListener('abort', () => {
      game.removeController(controller);
      this.#referee = this.#notice = null;
      this.#titleHoldsEntry = false;
      this.requestUpdate();
    });
    this.requestUpdate();
  }

  /** Tries the scores and the ticket again, where they have failed. */
  #reconnect(): void {
    this.#referee?.retry();
    if (this.#standings.hasLoadFailed) void this.#standings.load();
  }

  #noticeFor({ game, warning }: Referee): TemplateResult | null {
    const leadsToBoard = !this.#isInEndScreen && game.phase === 'over' && this.#standings.step === 'name';
    return notice(this.#view, this.#copier, {
      warning,
      holdsEntry: this.#titleHoldsEntry,
      goToBoard: leadsToBoard ? () => this.renderRoot.querySelector('input')?.focus() : null,
    });
  }

  /** Brings a new code into view, and takes the keyboard from the form that has gone to what comes next. */
  async #directAttention(hasNewCode: boolean): Promise<void> {
    const game = this.#referee?.game;
    const roots = [this.shadowRoot, this.#notice?.root];
    const waiting = roots.find((root) => root?.activeElement?.matches('.entry'));
    if (this.#standings.message === 'nameRefused') waiting?.querySelector('input')?.focus();
    if (!hasNewCode || game?.phase === 'playing') return;
    // The game shows its notice in an update of its own.
    await game?.updateComplete;
    const box = (this.#isInEndScreen ? this.#notice?.root : this.shadowRoot)?.querySelector('.prize');
    box?.scrollIntoView({ block: 'nearest' });
    if (waiting) box?.querySelector('button')?.focus({ preventScroll: true });
  }

  #report(problem: BoardProblem): void {
    console.warn(`<${this.localName}> ${problem.message}`);
    // It may be found while rendering, which is no time to run the page's listeners.
    queueMicrotask(() => this.#dispatch('problem', problem));
  }

  #dispatch(type: 'ranked' | 'problem', detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
