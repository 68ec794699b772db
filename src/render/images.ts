import { Replacement } from './picture.js';

/** The pictures of a page's image attributes, by option name. */
export class Images {
  readonly #wanted = new Map<string, HTMLImageElement>();
  readonly #loaded = new Map<string, HTMLImageElement>();
  readonly #onChange: () => void;
  readonly #onError: (name: string, url: string) => void;

  constructor(onChange: () => void, onError: (name: string, url: string) => void) {
    this.#onChange = onChange;
    this.#onError = onError;
  }

  get(name = ''): Replacement | undefined {
    const image = this.#loaded.get(name);
    return image && new Replacement([{ image, frames: 1, fps: 0, isBare: true }]);
  }

  set(name: string, url: string | null, owner: Document): void {
    const previous = this.#wanted.get(name);
    if (previous) previous.onload = previous.onerror = null;
    this.#wanted.delete(name);
    if (this.#loaded.delete(name)) this.#onChange();
    if (url === null) return;

    const image = owner.createElement('img');
    this.#wanted.set(name, image);
    image.onload = (): void => {
      this.#loaded.set(name, image);
      this.#onChange();
    };
    image.onerror = (): void => this.#onError(name, url);
    image.src = url;
  }
}
