import type { Subscriber } from '../../session/subscribers.js';
import { Controller, type PageWindow } from './controller.js';

/** Tells the session how the viewport stands, pauses when a phone turns, and brings the game back into view. */
export class Viewport extends Controller implements Subscriber {
  #hasTurned = false;
  /** A turn has just paused the run, and the viewport may not have its new shape yet. */
  #isTurning = false;

  protected override connect(window: PageWindow, signal: AbortSignal): void {
    const { session } = this;
    const upright = window.matchMedia('(orientation:portrait)');
    const onTurn = (): void => {
      if (!session.isRunning || session.source !== 'player') return;
      this.#hasTurned = true;
      this.#isTurning ||= session.phase === 'playing';
      session.send('interrupt');
    };
    const onReshape = (): void => {
      session.observe({ isUpright: upright.matches });
      // A frame changes shape for other reasons, such as going fullscreen, and may not when the phone turns.
      if (window === window.top) onTurn();
      if (this.#isTurning) this.#bringIntoView();
      this.#isTurning = false;
    };
    upright.addEventListener('change', onReshape, { signal });
    // Safari has had it only since 16.4.
    window.screen.orientation?.addEventListener('change', onTurn, { signal });
    session.observe({ isUpright: upright.matches });
  }

  runBegan(): void {
    this.#hasTurned = false;
  }

  performed(action: string): void {
    const { phase, options } = this.session;
    if (phase !== 'playing' || (action !== 'start' && action !== 'resume')) return;
    if (options.isGiven('orientation') || this.#hasTurned) this.#bringIntoView();
    this.#hasTurned = this.#isTurning = false;
  }

  #bringIntoView(): void {
    if (this.session.surroundings.isFullscreen) return;
    // A new run may have another shape.
    this.host.performUpdate();
    this.host.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }
}
