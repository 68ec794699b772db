import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { render, type TemplateResult } from 'lit/html.js';

/** On a server the classes can be imported, though not used. */
const BaseElement =
  (globalThis.HTMLElement as typeof HTMLElement | undefined) ?? (Object as unknown as typeof HTMLElement);

/**
 * Renders a Lit template into an open shadow root, in batches, and hosts Lit's reactive controllers.
 * `LitElement` would break released programs: there `updateComplete` waits for a connection, a subclass's own
 * `update()` stops all rendering, and a move to another document drops the styles.
 */
export abstract class Host extends BaseElement implements ReactiveControllerHost {
  readonly #controllers = new Set<ReactiveController>();
  readonly #styles: string;
  #pendingUpdate: Promise<void> | null = null;
  /** `isConnected` is true a moment earlier, and all through an upgrade. */
  #hasConnected = false;

  constructor(styles: string) {
    super();
    this.#styles = styles;
  }

  protected abstract render(): TemplateResult;

  /** Resolves to `true` once the shadow tree shows the latest state. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Lit's contract says boolean, and 0.1 said void
  get updateComplete(): Promise<any> {
    // Observers of the page's markup hear of a change only in a microtask.
    return Promise.resolve().then(
      () => (this.#pendingUpdate ?? this.pendingWork)?.then(() => this.updateComplete) ?? true,
    );
  }

  /**
   * Anything else that `updateComplete` waits for.
   * @internal
   */
  protected get pendingWork(): Promise<void> | null {
    return null;
  }

  addController(controller: ReactiveController): void {
    this.#controllers.add(controller);
    if (this.#hasConnected) controller.hostConnected?.();
  }

  removeController(controller: ReactiveController): void {
    this.#controllers.delete(controller);
  }

  requestUpdate(): void {
    this.#pendingUpdate ??= Promise.resolve().then(() => this.performUpdate());
  }

  connectedCallback(): void {
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open', delegatesFocus: true });
    const window = this.ownerDocument.defaultView;
    // A constructed sheet passes a strict content policy. It belongs to one document, and a move drops it.
    if (window && root.adoptedStyleSheets.length === 0) {
      const sheet = new window.CSSStyleSheet();
      sheet.replaceSync(this.#styles);
      root.adoptedStyleSheets = [sheet];
    }
    // A controller that is added meanwhile joins the set, and this loop reaches it.
    for (const controller of this.#controllers) controller.hostConnected?.();
    this.#hasConnected = true;
    this.requestUpdate();
  }

  disconnectedCallback(): void {
    this.#hasConnected = false;
    for (const controller of this.#controllers) controller.hostDisconnected?.();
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
