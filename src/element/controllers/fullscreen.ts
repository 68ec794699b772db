import type { Subscriber } from '../../session/subscribers.js';
import { Controller, type PageWindow } from './controller.js';

/** Fills the screen. Where the browser has no such API, or refuses, it fills the viewport from the top layer. */
export class Fullscreen extends Controller implements Subscriber {
  #isInTopLayer = false;

  protected override connect(window: PageWindow, signal: AbortSignal): void {
    const { host } = this;
    const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
      // The page behind can still be tabbed to, and must then be seen.
      if (this.#isInTopLayer && relatedTarget && !host.contains(relatedTarget as Node)) this.#leave();
    };
    window.document.addEventListener('fullscreenchange', () => this.#report(), { signal });
    host.addEventListener('focusout', onFocusOut, { signal });
    signal.addEventListener('abort', () => {
      this.#setTopLayer(false);
      this.session.observe({ isFullscreen: false });
    });
  }

  performed(action: string): void {
    const { surroundings, options, phase } = this.session;
    const { fullscreen } = options.values;
    const isAsked = action === 'fullscreen' && fullscreen !== 'off';
    if (surroundings.isFullscreen) {
      if (isAsked) this.#leave();
    } else if (isAsked || (action === 'start' && fullscreen === 'on-start' && phase === 'playing'))
      void this.#enter();
  }

  optionChanged(): void {
    if (this.session.options.values.fullscreen === 'off') this.#leave();
  }

  async #enter(): Promise<void> {
    const frame = this.find('.frame') as HTMLElement;
    // The frame leaves the page's flow, and the page must not close up behind it.
    const { style } = this.find('.place') as HTMLElement;
    style.height = `${frame.offsetHeight}px`;
    try {
      await frame.requestFullscreen({ navigationUI: 'hide' });
    } catch {
      if (this.window) this.#setTopLayer(true);
    }
    this.#report();
  }

  #leave(): void {
    if (!this.session.surroundings.isFullscreen) return;
    if (this.#isNative) this.host.ownerDocument.exitFullscreen().catch(() => undefined);
    // The page may have scrolled behind it.
    else this.host.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    this.#setTopLayer(false);
    this.#report();
  }

  #setTopLayer(isOn: boolean): void {
    const frame = this.find('.frame');
    if (!frame || isOn === this.#isInTopLayer) return;
    this.#isInTopLayer = isOn;
    // Without popovers it is a fixed box, which does as well unless an ancestor is transformed.
    frame.classList.toggle('raised', isOn);
    frame.popover = isOn ? 'manual' : null;
    if (isOn) frame.showPopover?.();
  }

  get #isNative(): boolean {
    const frame = this.find('.frame');
    return frame !== null && this.host.shadowRoot?.fullscreenElement === frame;
  }

  #report(): void {
    const { session } = this;
    const isFullscreen = this.#isInTopLayer || this.#isNative;
    const hasLeft = session.surroundings.isFullscreen && !isFullscreen;
    session.observe({ isFullscreen });
    // The field has just shrunk and moved, and Escape, which the browser keeps, was meant to pause.
    if (hasLeft && session.source === 'player') session.send('interrupt');
  }
}
