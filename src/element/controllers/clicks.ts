import { screenOf, type Screen } from '../../session/menu.js';
import { CONTROL_SELECTOR, holdsFocus, nodesInside } from '../page.js';
import { Controller, type PageWindow } from './controller.js';

/** Clicks and taps: on anything with a `data-game-action`, and on the game itself. */
export class Clicks extends Controller {
  /** The fingers that are down, each with the action that it landed on. */
  readonly #fingers = new Map<number, string | undefined>();
  #isMultiTouch = false;
  #pointerType = '';
  /** `undefined` before the first. */
  #screenOfLastClick: Screen | null | undefined;

  protected override connect(window: PageWindow, signal: AbortSignal): void {
    const { host, session } = this;
    const coarse = window.matchMedia('(pointer:coarse)');
    const readPointer = (): void => {
      if (coarse.matches) session.observe({ hasTouch: true, device: 'touch' });
    };
    coarse.addEventListener('change', readPointer, { signal });
    readPointer();
    host.addEventListener('click', (event) => this.#onClick(event), { signal });
    // In the capture phase, since a pointer that plays goes no further than the shadow tree.
    const options = { signal, capture: true };
    host.addEventListener('pointerdown', (event) => this.#onPointerDown(event), options);
    host.addEventListener('pointerup', (event) => this.#onPointerUp(event), options);
  }

  #onPointerDown(event: PointerEvent): void {
    this.#pointerType = event.pointerType;
    this.session.restartLock.noteTouch();
    if (event.isPrimary) this.#fingers.clear();
    this.#isMultiTouch = !event.isPrimary;
    this.#fingers.set(event.pointerId, this.#actionAt(event));
  }

  /** While two fingers are down, neither sends a click. */
  #onPointerUp(event: PointerEvent): void {
    const action = this.#fingers.get(event.pointerId);
    // Browsers count the end of a touch as a gesture, but not its start. Outside play it may be a swipe past.
    if (event.isTrusted && this.session.phase === 'playing') this.session.noteGesture();
    if (this.#isMultiTouch && action && action === this.#actionAt(event) && !this.#isTooSoon(event))
      this.perform(action);
  }

  #onClick(event: MouseEvent): void {
    const { host, session } = this;
    const byPointer = event.detail > 0;
    const screen = screenOf(session);
    // The second half of a double click would land on whatever has taken the place of the first's button.
    const hasChanged = this.#screenOfLastClick !== undefined && screen !== this.#screenOfLastClick;
    const isStray = event.detail > 1 && hasChanged && this.#isOnOverlay(event);
    if (!isStray) this.#screenOfLastClick = screen;
    // The pad appears on the tap and not on the touch, so a swipe past the game moves nothing.
    if (byPointer)
      session.observe(
        this.#pointerType === 'touch' ? { hasTouch: true, device: 'touch' } : { device: 'mouse' },
      );

    const action = this.#actionAt(event);
    const isOnControl = nodesInside(host, event).some((node) => node.matches?.(CONTROL_SELECTOR));
    const startsAnywhere = this.game.controls.startsOnClick && screen === 'start' && this.#isOnOverlay(event);
    const wanted = action ?? (startsAnywhere && !isOnControl ? 'start' : undefined);
    if (wanted && !isStray && !(byPointer && (this.#isMultiTouch || this.#isTooSoon(event))))
      this.perform(wanted);

    // After a mouse click, Space and Enter go to the game and do not press that button again.
    if (action && byPointer && holdsFocus(host)) host.focus();
    // Safari on iOS does not move focus on a tap.
    else if (!action && !isOnControl && !holdsFocus(host)) host.focus();
    if (event.isTrusted) session.noteGesture();
  }

  #actionAt(event: Event): string | undefined {
    const node = nodesInside(this.host, event).find(({ dataset }) => dataset?.gameAction);
    return node?.dataset?.gameAction?.trim().toLowerCase();
  }

  #isOnOverlay(event: Event): boolean {
    return nodesInside(this.host, event).some((node) => node.matches?.('[part~=overlay]'));
  }

  #isTooSoon(event: Event): boolean {
    const { session } = this;
    return screenOf(session) === 'over' && this.#isOnOverlay(event) && session.restartLock.swallowsClick();
  }
}
