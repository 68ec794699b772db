import { Controller, holdsFocus, type GameContext, type PageWindow } from './context.js';
import type { Menu, Screen } from './menu.js';

/** Keeps the keyboard in the game as screens come and go, and pauses a person's run when it leaves. */
export class Focus extends Controller {
  readonly #menu: Menu;
  #screen: Screen | null = null;
  #followsScreen = false;

  constructor(game: GameContext, menu: Menu) {
    super(game);
    this.#menu = menu;
  }

  protected connect(_: PageWindow, signal: AbortSignal): void {
    const { host, session } = this.game;
    const onFocusIn = (): void => {
      if (session.pauseReason === 'autostart') session.resume();
    };
    const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
      // A slotted field or link keeps its keys, so the player has left the game there too.
      const next = relatedTarget as HTMLElement | null;
      const staysInGame = next === host || (host.contains(next) && next?.dataset.gameAction);
      if (staysInGame || session.source !== 'player' || session.phase !== 'playing') return;
      // Chromium sends this in the middle of removing a node, which is no time to run the page's listeners.
      queueMicrotask(() => session.interrupt());
    };
    host.addEventListener('focusin', onFocusIn, { signal });
    host.addEventListener('focusout', onFocusOut, { signal });
  }

  take(options?: FocusOptions): void {
    this.find('.stage')?.focus({ preventScroll: true, ...options });
  }

  /** A focused button that is about to be removed would drop the focus to `body`, so the stage takes it first. */
  hostUpdate(): void {
    const { host } = this.game;
    const { screen } = this.#menu;
    const isInScoreSlot = host.querySelector('[slot=score]:focus-within') !== null;
    this.#followsScreen = screen !== this.#screen && holdsFocus(host) && !isInScoreSlot;
    this.#screen = screen;
    if (this.#followsScreen) this.take();
  }

  /** The dialog itself takes focus, not a button in it, so that a held Space presses nothing. */
  hostUpdated(): void {
    if (this.#followsScreen) this.find('.dialog[tabindex]')?.focus({ preventScroll: true });
  }
}
