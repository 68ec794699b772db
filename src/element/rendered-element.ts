import type { ReactiveController } from 'lit';
import { render, type TemplateResult } from 'lit/html.js';

/** On a server the classes can be imported, though not used. */
const BaseElement =
  (globalThis.HTMLElement as typeof HTMLElement | undefined) ?? (Object as unknown as typeof HTMLElement);

/**
 * Renders a Lit template into an open shadow root, in batches, and hosts Lit's reactive controllers.
 * `LitElement` would add reactive properties, which the option store already covers, and 2 kB to every script.
 */
export abstract class RenderedElement extends BaseElement {
  readonly #controllers = new Set<ReactiveController>();
  readonly #styles: string;
  #pendingUpdate: Promise<void> | null = null;

  constructor(styles: string) {
    super();
    this.#styles = styles;
  }

  protected abstract render(): TemplateResult;

  /** Resolves once the shadow tree shows the latest state. */
  get updateComplete(): Promise<void> {
    return Promise.resolve(this.#pendingUpdate as Promise<void>);
  }

  addController(controller: ReactiveController): void {
    this.#controllers.add(controller);
  }

  requestUpdate(): void {
    this.#pendingUpdate ??= Promise.resolve().then(() => this.performUpdate());
  }

  connectedCallback(): void {
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    const view = this.ownerDocument.defaultView;
    // A constructed sheet passes a strict content policy. It belongs to one document, and a move drops it.
    if (view && root.adoptedStyleSheets.length === 0) {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(this.#styles);
      root.adoptedStyleSheets = [sheet];
    }
    for (const controller of this.#controllers) controller.hostConnected?.();
    this.requestUpdate();
  }

  /** The update comes a microtask later, by when an element that was only moved is back. */
  disconnectedCallback(): void {
    for (const controller of this.#controllers) controller.hostDisconnected?.();
    this.requestUpdate();
  }

  performUpdate(): void {
    const root = this.shadowRoot;
    try {
      if (!root) return;
      for (const controller of this.#controllers) controller.hostUpdate?.();
      render(this.render(), root);
    } finally {
      this.#pendingUpdate = null;
    }
    for (const controller of this.#controllers) controller.hostUpdated?.();
  }
}
