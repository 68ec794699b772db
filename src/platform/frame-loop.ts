/** Calls `onFrame` once per animation frame for as long as it returns true. There is never a second loop. */
export class FrameLoop {
  readonly #onFrame: (milliseconds: number) => boolean;
  #view: Window | null = null;
  #request = 0;
  #previous = -1;

  /** `onFrame` gets the time since the frame before, which is 0 for the first. */
  constructor(onFrame: (milliseconds: number) => boolean) {
    this.#onFrame = onFrame;
  }

  start(view: Window): void {
    if (this.#view) return;
    this.#view = view;
    this.#previous = -1;
    this.#request = view.requestAnimationFrame(this.#frame);
  }

  stop(): void {
    this.#view?.cancelAnimationFrame(this.#request);
    this.#view = null;
  }

  readonly #frame = (now: number): void => {
    const request = this.#request;
    const milliseconds = this.#previous < 0 ? 0 : Math.max(0, now - this.#previous);
    this.#previous = now;
    const wantsMore = this.#onFrame(milliseconds);
    // A listener may have stopped the loop during the frame, or stopped and restarted it.
    if (!this.#view || request !== this.#request) return;
    if (wantsMore) this.#request = this.#view.requestAnimationFrame(this.#frame);
    else this.#view = null;
  };
}
