type Attributes = Readonly<Record<string, string>>;

/** The attributes of each `<source>` of a `<picture>`, and last those of the `<img>`. */
export type ImageSource = readonly Attributes[];

const COPIED = ['crossorigin', 'referrerpolicy', 'media', 'type', 'sizes', 'srcset', 'src'];

/** What decides which file an `<img>` shows. A lazy-loading script keeps the real address in `data-src` or `data-lazy-src`. */
export function sourceOf(image: Element): ImageSource {
  const picture = image.parentElement?.closest('picture');
  return [...(picture?.querySelectorAll('source') ?? []), image].map((element) =>
    Object.fromEntries(
      COPIED.flatMap((name) => {
        const deferred = element.getAttribute(`data-lazy-${name}`) || element.getAttribute(`data-${name}`);
        const value = deferred || element.getAttribute(name);
        return value === null ? [] : [[name, value]];
      }),
    ),
  );
}

/** Loads an image of the game's own. The page's is never rendered, so with `loading="lazy"` it would never load. */
export class ImageCopy {
  /** Set once it can be drawn without waiting. */
  image: HTMLImageElement | undefined;
  hasFailed = false;

  constructor(source: ImageSource, owner: Document, onSettled: () => void) {
    const picture = owner.createElement('picture');
    const image = owner.createElement('img');
    const settle = (isLoaded: boolean): void => {
      this.image = isLoaded ? image : undefined;
      this.hasFailed = !isLoaded;
      onSettled();
    };
    // Decoding a large photo would otherwise hold up a frame. Safari refuses it for some images that it can draw.
    image.onload = (): void =>
      void image
        .decode()
        .catch(() => undefined)
        .then(() => settle(true));
    image.onerror = (): void => settle(false);
    source.forEach((attributes, i) => {
      const element = picture.appendChild(i === source.length - 1 ? image : owner.createElement('source'));
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    });
  }
}
