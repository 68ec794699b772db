import { nearestName } from '../../core/nearest.js';
import { camelCase, type OptionTable } from '../../core/options.js';
import { quote, shorten } from '../../core/quote.js';
import { Replacement, type Fit, type Picture } from '../../render/picture.js';
import { pictureName, type Sprite } from '../../render/sprite.js';
import { Controller, type Context, type PageWindow } from '../controllers/controller.js';
import type { Display } from '../controllers/display.js';
import { PICTURE_SELECTOR } from '../markup.js';
import { ImageCopy, sourceOf, type ImageSource } from './image-copy.js';
import { MarkupProblems } from './markup-problems.js';
import { pictureKey, pictureNames, readSettings, writtenName } from './picture-children.js';

interface Child {
  /** Its name as it is compared. */
  key: string;
  /** How a problem speaks of it. */
  title: string;
  source: ImageSource;
  settings: Omit<Picture, 'image'>;
  problems: string[];
}

/** The page's own pictures, from `<img data-game-image>` children. */
export class Gallery extends Controller {
  readonly #display: Display;
  #children: Child[] = [];
  /** By their source, so that a change to one child loads no other again. */
  #copies = new Map<string, ImageCopy>();
  readonly #problems = new MarkupProblems(this.session, 'image', () => this.#findProblems());

  constructor(context: Context, display: Display) {
    super(context);
    this.#display = display;
    display.findChildren = (sprite): Replacement | undefined => this.#replacementFor(sprite);
  }

  protected override connect(window: PageWindow, signal: AbortSignal): void {
    const { host } = this;
    const mayMatter = ({ type, target }: MutationRecord): boolean => type === 'childList' || target !== host;
    const observer = new window.MutationObserver((changes) => changes.some(mayMatter) && this.#read());
    observer.observe(host, { subtree: true, childList: true, attributes: true });
    signal.addEventListener('abort', () => observer.disconnect());
    this.#read();
  }

  /** The children for the breed, or else those for the kind. */
  #replacementFor(sprite: Sprite<string>): Replacement | undefined {
    const kind = pictureName({ ...sprite, breed: '' });
    const variants = (kind ? [pictureName(sprite), kind] : [])
      .map((name) => this.#loaded(pictureKey(name), fitOf(kind, this.game.rules.options)))
      .find(({ length }) => length > 0);
    return variants && new Replacement(variants);
  }

  #loaded(key: string, fit: Fit | undefined): Picture[] {
    return this.#children.flatMap((child) => {
      const image = child.key === key && this.#copyOf(child)?.image;
      return image ? { ...child.settings, image, fit: child.settings.fit ?? fit } : [];
    });
  }

  #copyOf({ source }: Child): ImageCopy | undefined {
    return this.#copies.get(JSON.stringify(source));
  }

  #read(): void {
    const { host } = this;
    const children = [...host.querySelectorAll(PICTURE_SELECTOR)].map(readChild);
    if (JSON.stringify(children) === JSON.stringify(this.#children)) return;
    this.#children = children;
    this.#copies = new Map(
      children.map((child) => [
        JSON.stringify(child.source),
        this.#copyOf(child) ?? new ImageCopy(child.source, host.ownerDocument, () => this.#changed()),
      ]),
    );
    const keys = this.#names.map(pictureKey);
    if (children.some(({ key }) => !keys.includes(key))) this.#problems.noteUnknownName();
    this.#changed();
  }

  #changed(): void {
    this.#problems.isStale = true;
    this.#display.pictureChanged();
    this.session.notify();
  }

  get #names(): string[] {
    return pictureNames(this.game, this.session.options.values);
  }

  #findProblems(): string[] {
    const names = this.#names;
    const list = `The names are ${names.join(', ')}.`;
    return this.#children.flatMap((child) => {
      const { key, title, problems } = child;
      if (!names.some((name) => pictureKey(name) === key))
        return `${title} names no picture of this game: the nearest is ${nearestName(key, names)}. ${list}`;
      return this.#copyOf(child)?.hasFailed
        ? `${title} did not load, so the built-in art is used. ${list}`
        : problems;
    });
  }
}

function readChild(image: Element): Child {
  const name = writtenName(image);
  const source = sourceOf(image);
  const { src, srcset } = source.at(-1) ?? {};
  const title = `<img data-game-image=${quote(name)} src="${shorten(src ?? srcset ?? '')}">`;
  const problems: string[] = [];
  const settings = readSettings(image, (message) => problems.push(`On ${title}, ${message}`));
  return { key: pictureKey(name), title, source, settings, problems };
}

/** Where a child's default differs from an attribute's, which stretches whatever is opaque. */
function fitOf(kind: string, options: OptionTable): Fit | undefined {
  if (kind === 'background') return 'cover';
  if (kind === 'obstacle') return 'contain';
  return Object.hasOwn(options, `${camelCase(kind)}Tile`) ? 'fill' : undefined;
}
