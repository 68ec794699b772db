import { screenHeight, screenWidth } from '../../render/view.js';
import type { Subscriber } from '../../session/subscribers.js';
import { Controller, type PageWindow } from './controller.js';

/** Tells the session how the viewport stands, and gives the element the shape of what it shows. */
export class Shape extends Controller implements Subscriber {
  #sheet: CSSStyleSheet | null = null;
  #styles = '';

  protected override connect(window: PageWindow, signal: AbortSignal): void {
    const upright = window.matchMedia('(orientation:portrait)');
    const read = (): void => this.session.observe({ isUpright: upright.matches });
    upright.addEventListener('change', read, { signal });
    read();

    // The host's own `style` is the page's, and an attribute would not outlive a morph.
    const root = this.host.shadowRoot as ShadowRoot;
    const others = root.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
    root.adoptedStyleSheets = [...others, (this.#sheet = new window.CSSStyleSheet())];
    this.#styles = '';
    this.hostUpdate();
  }

  runBegan(): void {
    this.session.person.isTurned = this.view.isTurned === true;
  }

  hostUpdate(): void {
    const { view } = this;
    const limit = this.session.options.isGiven('orientation') ? 'max-height:100svh' : '';
    const styles = `:host{--_width:${screenWidth(view)};--_height:${screenHeight(view)};${limit}}`;
    if (styles !== this.#styles) this.#sheet?.replaceSync((this.#styles = styles));
  }
}
