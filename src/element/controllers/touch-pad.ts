import { BITS, isButton, type InputBits } from '../../core/buttons.js';
import { stickBits } from '../../input/stick.js';
import type { Subscriber } from '../../session/subscribers.js';
import { ownPointers, sharesIn } from '../own-pointers.js';
import { Controller, type PageWindow } from './controller.js';

const DEAD_ZONE = 0.2;

/** Fingers on the on-screen pad and its buttons. */
export class TouchPad extends Controller implements Subscriber {
  #shownAsHeld: InputBits = 0;

  protected override connect(_: PageWindow, signal: AbortSignal): void {
    ownPointers(this.host.shadowRoot as ShadowRoot, signal, {
      claim: ({ target }) => this.#claim(target as HTMLElement),
      point: (event) => this.#point(event),
      lift: (id) => this.session.person.hold(id, 0),
    });
  }

  /** Keys light the pad up too. */
  ticked(): void {
    const { held } = this.session.person;
    if (held !== this.#shownAsHeld && this.find('.touch')) this.host.requestUpdate();
    this.#shownAsHeld = held;
  }

  #claim(target: HTMLElement): Element | null {
    const isControl = target.dataset.control && target.getRootNode() === this.host.shadowRoot;
    if (!isControl || this.session.phase !== 'playing') return null;
    this.host.focus();
    return target;
  }

  #point(event: PointerEvent): void {
    const target = event.target as HTMLElement;
    const { steering } = this.game.controls;
    const shares = sharesIn(target, event);
    const x = 2 * shares.x - 1;
    const y = steering === 'sideways' ? 0 : 2 * shares.y - 1;
    const { control } = target.dataset;
    this.session.person.hold(
      event.pointerId,
      isButton(control) ? BITS[control] : stickBits(x, y, DEAD_ZONE, steering === 'eight-way'),
    );
  }
}
