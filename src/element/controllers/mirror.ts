import type { Subscriber } from '../../session/subscribers.js';
import { figureText } from '../figures.js';
import { Controller, type Context, type PageWindow } from './controller.js';
import type { Labeller } from './labeller.js';

/** Shows the session in the page's own markup: the `phase` attribute, and the text of `data-game` nodes. */
export class Mirror extends Controller implements Subscriber {
  readonly #labeller: Labeller;

  constructor(context: Context, labeller: Labeller) {
    super(context);
    this.#labeller = labeller;
  }

  protected override connect(window: PageWindow, signal: AbortSignal): void {
    const observer = new window.MutationObserver(() => this.hostUpdated());
    observer.observe(this.host, { subtree: true, childList: true, attributeFilter: ['data-game'] });
    signal.addEventListener('abort', () => observer.disconnect());
    // An attribute that is set in the constructor would break `createElement`.
    this.statusChanged();
  }

  statusChanged(): void {
    this.host.setAttribute('phase', this.session.phase);
  }

  hostUpdated(): void {
    for (const element of this.host.querySelectorAll('[data-game]')) {
      const name = element.getAttribute('data-game')?.trim().toLowerCase() ?? '';
      const text = figureText(this.session, this.#labeller, name);
      if (text !== undefined) writeText(element, text);
    }
  }
}

/** Reuses the text node that is there, inside any `<b>` around it: React and Lit parents hold on to theirs. */
function writeText(element: Element, text: string): void {
  const nodes = [...element.childNodes].filter((node): node is Text => node.nodeType === node.TEXT_NODE);
  const child = element.firstElementChild;
  if (child?.textContent && child.textContent === element.textContent?.trim()) return writeText(child, text);
  if (nodes.length === 0) element.append(text);
  nodes.forEach((node, i) => {
    const data = i === 0 ? text : '';
    if (node.data !== data) node.data = data;
  });
}
