/** A bitmap and the device pixels that it covers. */
interface Entry {
  bitmap: HTMLCanvasElement | null;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Beyond any canvas, and still a small integer to V8. */
const FAR = 1e9;

/** A frame's bitmaps, compared with the last frame's, so that a field that stands still is painted only where it changed. */
export class DrawList {
  readonly #entries: Entry[] = [];
  #count = 0;
  /** The box around all that has changed. */
  #left = 0;
  #top = 0;
  #right = FAR;
  #bottom = FAR;

  add(bitmap: HTMLCanvasElement, left: number, top: number): void {
    const entry = (this.#entries[this.#count++] ??= { bitmap: null, left, top, right: left, bottom: top });
    if (entry.bitmap === bitmap && entry.left === left && entry.top === top) return;
    this.#mark(entry);
    entry.bitmap = bitmap;
    entry.left = left;
    entry.top = top;
    entry.right = left + bitmap.width;
    entry.bottom = top + bitmap.height;
    this.#mark(entry);
  }

  /** For when the canvas does not show the last list. */
  markAll(): void {
    this.#left = this.#top = 0;
    this.#right = this.#bottom = FAR;
  }

  /** Paints what has been added since the last call. */
  paint(context: CanvasRenderingContext2D): void {
    const entries = this.#entries;
    while (entries.length > this.#count) this.#mark(entries.pop() as Entry);
    this.#count = 0;
    if (this.#left > this.#right) return;
    context.save();
    try {
      context.beginPath();
      context.rect(this.#left, this.#top, this.#right - this.#left, this.#bottom - this.#top);
      context.clip();
      for (let i = 0; i < entries.length; i++) {
        const { bitmap, left, top, right, bottom } = entries[i] as Entry;
        if (left < this.#right && right > this.#left && top < this.#bottom && bottom > this.#top)
          context.drawImage(bitmap as HTMLCanvasElement, left, top);
      }
    } finally {
      context.restore();
    }
    this.#left = this.#top = FAR;
    this.#right = this.#bottom = 0;
  }

  #mark({ left, top, right, bottom }: Entry): void {
    this.#left = Math.min(this.#left, left);
    this.#top = Math.min(this.#top, top);
    this.#right = Math.max(this.#right, right);
    this.#bottom = Math.max(this.#bottom, bottom);
  }
}
