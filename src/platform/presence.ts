/** Knows whether an element can be seen: on screen, in a tab that shows. */
export class Presence {
  readonly #element: Element;
  readonly #onChange: () => void;
  #observer: IntersectionObserver | null = null;
  #isOnScreen: boolean | null = null;

  constructor(element: Element, onChange: () => void) {
    this.#element = element;
    this.#onChange = onChange;
  }

  /** `null` until the browser has said. */
  get isVisible(): boolean | null {
    return this.#element.isConnected && !this.#element.ownerDocument.hidden && this.#isOnScreen;
  }

  watch(view: Window & typeof globalThis, signal: AbortSignal): void {
    const observer = new view.IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)?.isIntersecting ?? null;
      this.#onChange();
    });
    this.#observer = observer;
    this.lookAgain();
    view.document.addEventListener('visibilitychange', this.#onChange, { signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#observer = null;
    });
  }

  /** Forgets the last answer, which is stale if the page has shown the element in this same task. */
  lookAgain(): void {
    this.#isOnScreen = null;
    this.#observer?.disconnect();
    this.#observer?.observe(this.#element);
  }
}
