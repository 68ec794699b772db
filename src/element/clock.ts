import { FrameLoop } from '../platform/frame-loop.js';
import { Presence } from '../platform/presence.js';
import { TICKS_PER_SECOND } from '../sim/time.js';
import { Controller, holdsFocus, type GameContext, type PageWindow } from './context.js';
import type { Display } from './display.js';
import type { Soundtrack } from './soundtrack.js';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** A slow frame is made up for only this far, so the game never races. */
const MOST_CATCH_UP_MS = 100;
/** After a gap this long the player has lost the thread, so their run pauses. */
const STALL_MS = 1000;

/** Turns animation frames into ticks, and asks for no frames while nothing moves or nobody can see. */
export class Clock extends Controller {
  readonly #display: Display;
  readonly #soundtrack: Soundtrack;
  readonly #loop = new FrameLoop((milliseconds) => this.#frame(milliseconds));
  readonly #presence = new Presence(this.game.host, () => this.hostUpdated());
  #unplayedMs = 0;
  #mayAutostart = true;

  constructor(game: GameContext, display: Display, soundtrack: Soundtrack) {
    super(game);
    this.#display = display;
    this.#soundtrack = soundtrack;
  }

  protected connect(view: PageWindow, signal: AbortSignal): void {
    this.#presence.watch(view, signal);
    signal.addEventListener('abort', () => this.#loop.stop());
  }

  phaseChanged(): void {
    const { phase } = this.game.session;
    if (phase !== 'ready') this.#mayAutostart = false;
    if (phase !== 'playing') return;
    // Time spent paused is not a stall.
    this.#loop.stop();
    if (!this.#presence.isVisible) this.#presence.lookAgain();
  }

  hostUpdate(): void {
    const { host, session, options } = this.game;
    if (!this.view || !this.#mayAutostart || !options.values.autostart) return;
    this.#mayAutostart = false;
    session.start(holdsFocus(host) ? null : 'autostart');
  }

  hostUpdated(): void {
    const { session } = this.game;
    const { isVisible } = this.#presence;
    if (isVisible) session.carryOn();
    else if (isVisible === false) {
      session.interrupt();
      this.#display.effects.clear();
      this.#soundtrack.silence();
    }
    if (this.view && this.#isMoving) this.#loop.start(this.view);
    else this.#loop.stop();
  }

  get #isMoving(): boolean {
    return this.game.session.phase === 'playing' || this.#display.effects.isActive;
  }

  #frame(milliseconds: number): boolean {
    const { host, session } = this.game;
    if (milliseconds > STALL_MS && session.source === 'player') session.interrupt();
    const elapsed = Math.min(milliseconds, MOST_CATCH_UP_MS);
    if (session.phase === 'playing') this.#unplayedMs += elapsed;

    while (this.#unplayedMs >= TICK_MS) {
      this.#unplayedMs -= TICK_MS;
      if (session.phase !== 'playing' || !this.view) continue;
      session.tick();
      if (session.run.world.tick % TICKS_PER_SECOND === 0) host.requestUpdate();
    }
    const isBetweenTicks = session.isRunning && session.run.world.tick > 0;
    this.#display.frame(elapsed / 1000, isBetweenTicks ? (this.#unplayedMs - TICK_MS) / 1000 : 0);
    return this.#isMoving;
  }
}
