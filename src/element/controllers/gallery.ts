import { attributeName } from '../../core/options.js';
import { quote, shorten } from '../../core/quote.js';
import { Replacement, type Fit, type Picture } from '../../render/picture.js';
import { pictureName, type Sprite } from '../../render/sprite.js';
import type { Subscriber } from '../../session/subscribers.js';
import { ImageCopy, sourceOf, type ImageSource } from '../image-copy.js';
import {
  PICTURE_SELECTOR,
  pictureKey,
  pictureNames,
  readSettings,
  writtenName,
} from '../picture-children.js';
import { Controller, type Context, type PageWindow } from './controller.js';

/** One image that the page has asked for. */
interface Wanted {
  /** A child's name as it is compared, or an option's name after an `@`. */
  key: string;
  /** How a problem speaks of it. */
  title: string;
  source: ImageSource;
  settings: Omit<Picture, 'image'>;
  problems?: string[];
}

/** The page's own pictures, from image attributes and from `<img data-game-image>` children. */
export class Gallery extends Controller implements Subscriber {
  readonly #onChange: () => void;
  /** By their source, so that a change to one child loads no other again. */
  #copies = new Map<string, ImageCopy>();
  #wanted: Wanted[] = [];
  #problems: string[] = [];
  #isStale = false;

  constructor(context: Context, onChange: () => void) {
    super(context);
    this.#onChange = onChange;
  }

  protected override connect(window: PageWindow, signal: AbortSignal): void {
    const { host } = this;
    const observer = new window.MutationObserver((changes) => {
      const mayMatter = ({ type, target }: MutationRecord): boolean =>
        type === 'childList' || target !== host;
      if (changes.some(mayMatter)) this.#read();
    });
    observer.observe(host, { subtree: true, childList: true, attributes: true });
    signal.addEventListener('abort', () => observer.disconnect());
    this.#read();
  }

  optionChanged(name: string): void {
    if (this.game.rules.options[name]?.type === 'image') this.#read();
  }

  /** Problems wait until now, since a name may be that of a mode whose code is on the way. */
  settled(): void {
    const { session } = this;
    if (!this.#isStale || session.modes.loading) return;
    this.#isStale = false;
    const problems = this.#findProblems();
    for (const problem of problems) if (!this.#problems.includes(problem)) session.report('image', problem);
    this.#problems = problems;
  }

  /** A child for the breed, or else one for the kind, or else the attribute. */
  readonly findReplacement = (sprite: Sprite<string>): Replacement | undefined => {
    if (this.#wanted.length === 0) return undefined;
    const kind = pictureName({ ...sprite, breed: '' });
    const keys = kind ? [pictureKey(pictureName(sprite)), pictureKey(kind), `@${sprite.image}`] : [];
    const variants = keys
      .map((key) => this.#loaded(key, fitOf(sprite, kind)))
      .find(({ length }) => length > 0);
    return variants && new Replacement(variants);
  };

  #loaded(key: string, fit: Fit | undefined): Picture[] {
    return this.#wanted.flatMap((wanted) => {
      const image = wanted.key === key && this.#copyOf(wanted)?.image;
      const { settings } = wanted;
      return image ? { ...settings, image, fit: settings.isBare ? undefined : (settings.fit ?? fit) } : [];
    });
  }

  #copyOf({ source }: Wanted): ImageCopy | undefined {
    return this.#copies.get(JSON.stringify(source));
  }

  #read(): void {
    // Server rendering has no document to load them in.
    const owner = this.host.ownerDocument as Document | undefined;
    if (!owner) return;
    const wanted = [...this.#fromAttributes(), ...this.#fromChildren()];
    if (JSON.stringify(wanted) === JSON.stringify(this.#wanted)) return;
    this.#wanted = wanted;
    this.#copies = new Map(
      wanted.map((each) => [
        JSON.stringify(each.source),
        this.#copyOf(each) ?? new ImageCopy(each.source, owner, () => this.#changed()),
      ]),
    );
    this.#changed();
  }

  #changed(): void {
    this.#isStale = true;
    this.session.notify();
    this.#onChange();
  }

  #fromAttributes(): Wanted[] {
    const { rules, options } = this.session;
    return Object.entries(options.values).flatMap(([name, src]) => {
      if (rules.options[name]?.type !== 'image' || typeof src !== 'string') return [];
      const title = `${attributeName(name)}="${shorten(src)}"`;
      return { key: `@${name}`, title, source: [{ src }], settings: { frames: 1, fps: 0, isBare: true } };
    });
  }

  #fromChildren(): Wanted[] {
    return [...this.host.querySelectorAll(PICTURE_SELECTOR)].map((child) => {
      const name = writtenName(child);
      const source = sourceOf(child);
      const { src, srcset } = source.at(-1) ?? {};
      const title = `<img data-game-image=${quote(name)} src="${shorten(src ?? srcset ?? '')}">`;
      const problems: string[] = [];
      const settings = readSettings(child, (message) => problems.push(`On ${title}, ${message}`));
      return { key: pictureKey(name), title, source, settings, problems };
    });
  }

  #findProblems(): string[] {
    const names = pictureNames(this.game, this.session.options.values);
    const list = `The names are ${names.join(', ')}.`;
    return this.#wanted.flatMap((wanted) => {
      const { key, title, settings, problems = [] } = wanted;
      if (!settings.isBare && !names.some((name) => pictureKey(name) === key))
        return `${title} names no picture of this game. ${list}`;
      const failure = `${title} did not load, so the built-in art is used.${settings.isBare ? '' : ` ${list}`}`;
      return this.#copyOf(wanted)?.hasFailed ? failure : problems;
    });
  }
}

/** Where a child's default differs from an attribute's, which stretches whatever is opaque. */
function fitOf({ image }: Sprite<string>, kind: string): Fit | undefined {
  if (kind === 'background') return 'cover';
  if (kind === 'obstacle') return 'contain';
  return image?.endsWith('Tile') ? 'fill' : undefined;
}
