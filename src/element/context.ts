import type { ReactiveController } from 'lit';
import type { OptionStore } from '../sim/option-store.js';
import type { ReportProblem } from '../sim/session-events.js';
import type { Session } from '../sim/session.js';
import type { GameDefinition } from './definition.js';
import type { RenderedElement } from './rendered-element.js';

export type PageWindow = Window & typeof globalThis;

/** What all of one element's controllers share. */
export interface GameContext {
  host: RenderedElement;
  definition: GameDefinition;
  options: OptionStore;
  session: Session;
  report: ReportProblem;
}

/** A controller whose listeners and observers last exactly as long as the element is in a document. */
export abstract class Controller implements ReactiveController {
  /** The element's current window, which changes when it moves to another document. `null` while removed. */
  protected view: PageWindow | null = null;
  #connection: AbortController | null = null;

  constructor(protected readonly game: GameContext) {
    game.host.addController(this);
  }

  /** Everything that is set up here must end with `signal`. */
  protected abstract connect(view: PageWindow, signal: AbortSignal): void;

  hostConnected(): void {
    this.hostDisconnected();
    this.view = this.game.host.ownerDocument.defaultView;
    this.#connection = new AbortController();
    if (this.view) this.connect(this.view, this.#connection.signal);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#connection = this.view = null;
  }

  /** Finds a node of the shadow tree, once that has been rendered. */
  protected find<Found extends HTMLElement>(selector: string): Found | null {
    return this.game.host.shadowRoot?.querySelector<Found>(selector) ?? null;
  }
}

/** Whether the keyboard is with the element or its content, even while another window is in front. */
export function holdsFocus(host: Element): boolean {
  return host.contains((host.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement ?? null);
}
