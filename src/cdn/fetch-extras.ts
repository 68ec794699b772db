/** In a single game's script, this stands in for `element/extras`, and fetches that when the page first uses it. */
import { Controller, type Context, type PageWindow } from '../element/controllers/controller.js';
import type { addExtras as add } from '../element/extras/index.js';
import { MAP_ATTRIBUTE, PICTURE_SELECTOR } from '../element/markup.js';
import type { Parts } from '../element/parts.js';
import type { Subscriber } from '../session/subscribers.js';
import { fetchAddOn } from './add-on.js';
import { shelf } from './shelf.js';

class Lookout extends Controller implements Subscriber {
  onNeed: (() => void) | undefined;
  /** Extras that failed to come are asked for again with each run. */
  runBegan: (() => void) | undefined;

  protected override connect(window: PageWindow, signal: AbortSignal): void {
    const observer = new window.MutationObserver(() => this.optionChanged());
    observer.observe(this.host, { subtree: true, childList: true, attributes: true });
    signal.addEventListener('abort', () => observer.disconnect());
    this.optionChanged();
  }

  optionChanged(): void {
    const { host, onNeed } = this;
    const { share, ghost } = this.session.options.values;
    const hasMarkup =
      host.querySelector(PICTURE_SELECTOR) ||
      host.getAttributeNames().some((name) => MAP_ATTRIBUTE.test(name));
    if (!share && !ghost && !hasMarkup) return;
    this.onNeed = undefined;
    onNeed?.();
  }
}

export function addExtras(context: Context, parts: Parts): void {
  const { gate, rules } = context.session;
  const use = (extras: unknown): void => (extras as typeof add)(context, parts);
  if (shelf().extras) return use(shelf().extras);
  const lookout = new Lookout(context);
  const fetchExtras = (): void =>
    gate.hold('extras', async () => {
      lookout.runBegan = fetchExtras;
      const extras = await fetchAddOn('extras', rules.tag);
      lookout.runBegan = undefined;
      use(extras);
    });
  lookout.onNeed = fetchExtras;
}
