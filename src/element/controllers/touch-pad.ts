import { BITS, isButton } from '../../core/buttons.js';
import { stickBits } from '../../input/stick.js';
import { Controller, type PageWindow } from './controller.js';

const DEAD_ZONE = 0.2;

/** The on-screen pad and buttons. They sit beside or below the field, never on it. */
export class TouchPad extends Controller {
  #isTouchDevice = false;
  #lastPointerType = '';

  protected override connect(window: PageWindow, signal: AbortSignal): void {
    const { host, session } = this;
    const coarse = window.matchMedia('(pointer:coarse)');
    const useTouch = (): void => {
      this.#isTouchDevice = true;
      session.observe({ device: 'touch' });
      host.requestUpdate();
    };
    if (coarse.matches) useTouch();
    coarse.addEventListener('change', () => coarse.matches && useTouch(), { signal });
    // The controls appear on the tap and not on the touch, so a swipe past the game moves nothing.
    const onClick = ({ detail }: MouseEvent): void => {
      if (detail > 0 && this.#lastPointerType === 'touch') useTouch();
    };
    const onPointerUp = (event: PointerEvent): void => {
      this.#hold(event, 0);
      // Browsers count the end of a touch as a gesture, but not its start. Outside play it may be a swipe past.
      if (event.isTrusted && session.phase === 'playing') session.noteGesture();
    };
    const onContextMenu = (event: Event): void => {
      if ((event.composedPath()[0] as Element).closest('.touch')) event.preventDefault();
    };
    host.addEventListener('click', onClick, { signal });
    host.addEventListener('pointerdown', (event) => (this.#lastPointerType = event.pointerType), { signal });
    host.addEventListener('pointerup', onPointerUp, { signal });
    host.addEventListener('pointercancel', (event) => this.#hold(event, 0), { signal });
    // Offsets are relative to the target, which a listener on the host would see as the host itself.
    for (const type of ['pointerdown', 'pointermove'])
      host.shadowRoot?.addEventListener(type, (event) => this.#onPointer(event as PointerEvent), { signal });
    host.shadowRoot?.addEventListener('contextmenu', onContextMenu, { signal });
  }

  get isShown(): boolean {
    const { touchControls } = this.session.options.values;
    return touchControls === 'always' || (touchControls === 'auto' && this.#isTouchDevice);
  }

  #onPointer(event: PointerEvent): void {
    const target = event.target as HTMLElement;
    const { control } = target.dataset;
    if (!control || target.getRootNode() !== this.host.shadowRoot || this.session.phase !== 'playing') return;
    if (event.type === 'pointerdown') {
      // The stage keeps the focus, and the control keeps the finger when it slides off.
      event.preventDefault();
      this.host.focus();
      target.setPointerCapture(event.pointerId);
    } else if (!target.hasPointerCapture(event.pointerId)) return;

    // Offsets are in the pad's own frame, so they hold under a scaled or rotated ancestor.
    const { steering } = this.game.controls;
    const x = (2 * event.offsetX) / target.clientWidth - 1;
    const y = steering === 'sideways' ? 0 : (2 * event.offsetY) / target.clientHeight - 1;
    this.#hold(
      event,
      isButton(control) ? BITS[control] : stickBits(x, y, DEAD_ZONE, steering === 'eight-way'),
    );
  }

  #hold({ pointerId }: PointerEvent, bits: number): void {
    const { person } = this.session;
    const before = person.held;
    person.hold(pointerId, bits);
    if (person.held !== before) this.host.requestUpdate();
  }
}
