/** Calls `onFrame` once per animation frame for as long as it returns true. There is never a second loop. */
export class FrameLoop {
  readonly #onFrame: (milliseconds: number) => boolean;
  #window: Window | null = null;
  #request = 0;
  #previous = -1;

  /** `onFrame` gets the time since the frame before, which is 0 for the first. */
  constructor(onFrame: (milliseconds: number) => boolean) {
    this.#onFrame = onFrame;
  }

  start(window: Window): void {
    if (this.#window) return;
    this.#window = window;
    this.#previous = -1;
    this.#request = window.requestAnimationFrame(this.#frame);
  }

  stop(): void {
    this.#window?.cancelAnimationFrame(this.#request);
    this.#window = null;
  }

  readonly #frame = (now: number): void => {
    const request = this.#request;
    const milliseconds = this.#previous < 0 ? 0 : Math.max(0, now - this.#previous);
    this.#previous = now;
    let wantsMore = false;
    try {
      wantsMore = this.#onFrame(milliseconds);
    } finally {
      // A listener may have stopped the loop during the frame, or stopped and restarted it.
      if (this.#window && request === this.#request) {
        if (wantsMore) this.#request = this.#window.requestAnimationFrame(this.#frame);
        else this.#window = null;
      }
    }
  };
}
