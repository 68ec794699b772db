/** Knows whether an element can be seen: in a document, on screen, in a tab that shows. */
export class Presence {
  /** `null` until the browser has said. */
  isVisible: boolean | null = null;
  readonly #element: Element;
  readonly #onChange: () => void;
  #observer: IntersectionObserver | null = null;

  constructor(element: Element, onChange: () => void) {
    this.#element = element;
    this.#onChange = onChange;
  }

  watch(view: Window & typeof globalThis, signal: AbortSignal): void {
    const { document } = view;
    const learn = (isOnScreen = false): void => {
      this.isVisible = isOnScreen && !document.hidden;
      this.#onChange();
    };
    this.#observer = new view.IntersectionObserver((entries) => learn(entries.at(-1)?.isIntersecting));
    this.lookAgain();
    document.addEventListener('visibilitychange', () => (document.hidden ? learn() : this.lookAgain()), {
      signal,
    });
    signal.addEventListener('abort', () => {
      this.#observer?.disconnect();
      this.#observer = null;
      this.isVisible = false;
    });
  }

  /**
   * Forgets the last answer, which is stale if the page has shown the element in this same task. The next comes
   * with a frame, so a page that resumes on every pause cannot spin.
   */
  lookAgain(): void {
    this.isVisible = null;
    this.#observer?.disconnect();
    this.#observer?.observe(this.#element);
  }
}
