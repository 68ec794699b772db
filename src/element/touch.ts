import { html, nothing, type TemplateResult } from 'lit/html.js';
import { stickBits } from '../platform/stick.js';
import { BITS, type Control } from '../sim/input.js';
import { Controller, type GameContext, type PageWindow } from './context.js';
import type { Controls } from './controls.js';
import { icon } from './icons.js';
import type { Wording } from './wording.js';

const DEAD_ZONE = 0.2;

/** The on-screen pad and buttons. They sit beside or below the field, never on it. */
export class Touch extends Controller {
  readonly #controls: Controls;
  readonly #wording: Wording;
  #isTouchDevice = false;
  #lastPointerType = '';

  constructor(game: GameContext, controls: Controls, wording: Wording) {
    super(game);
    this.#controls = controls;
    this.#wording = wording;
  }

  protected connect(view: PageWindow, signal: AbortSignal): void {
    const { host } = this.game;
    const coarse = view.matchMedia('(pointer:coarse)');
    const useTouch = (): void => {
      this.#isTouchDevice = true;
      this.#controls.use('touch');
    };
    if (coarse.matches) useTouch();
    coarse.addEventListener('change', () => coarse.matches && useTouch(), { signal });
    // The controls appear on the tap and not on the touch, so a swipe past the game moves nothing.
    host.addEventListener('pointerdown', (event) => (this.#lastPointerType = event.pointerType), { signal });
    host.addEventListener(
      'click',
      (event) => event.detail > 0 && this.#lastPointerType === 'touch' && useTouch(),
      { signal },
    );
  }

  get isShown(): boolean {
    const { touchControls } = this.game.options.values;
    return touchControls === 'always' || (touchControls === 'auto' && this.#isTouchDevice);
  }

  render(): TemplateResult | typeof nothing {
    if (!this.isShown) return nothing;
    const { steering, buttons } = this.game.definition;
    const directions: Control[] =
      steering === 'sideways' ? ['left', 'right'] : ['up', 'left', 'right', 'down'];
    const held = (control: Control): string => (this.#controls.input.held & BITS[control] ? 'held' : '');
    return html`<div
      class="touch"
      part="touch-controls"
      @pointerdown=${this.#onPointer}
      @pointermove=${this.#onPointer}
      @pointerup=${this.#onRelease}
      @pointercancel=${this.#onRelease}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      <div class="pad" data-control="pad" role="img" aria-label=${this.#wording.text('move')}>
        ${directions.map((direction) => html`<i class="${direction} ${held(direction)}">${icon('up')}</i>`)}
      </div>
      <div class="triggers">
        ${buttons.map(
          (control) =>
            html`<button
              class=${held(control)}
              data-control=${control}
              tabindex="-1"
              aria-label=${this.#wording.text(control)}
            >
              ${icon(control)}
            </button>`,
        )}
      </div>
    </div>`;
  }

  readonly #onPointer = (event: PointerEvent): void => {
    const { host, session, definition } = this.game;
    const target = event.target as HTMLElement;
    const { control } = target.dataset;
    if (!control || session.phase !== 'playing') return;
    if (event.type === 'pointerdown') {
      // The stage keeps the focus, and the control keeps the finger when it slides off.
      event.preventDefault();
      host.focus();
      target.setPointerCapture(event.pointerId);
    } else if (!target.hasPointerCapture(event.pointerId)) return;

    // Offsets are in the pad's own frame, so they hold under a scaled or rotated ancestor.
    const x = (2 * event.offsetX) / target.clientWidth - 1;
    const y = definition.steering === 'sideways' ? 0 : (2 * event.offsetY) / target.clientHeight - 1;
    const hasDiagonals = definition.steering === 'eight-way';
    this.#hold(
      event,
      control === 'pad' ? stickBits(x, y, DEAD_ZONE, hasDiagonals) : BITS[control as Control],
    );
  };

  readonly #onRelease = (event: PointerEvent): void => this.#hold(event, 0);

  #hold({ pointerId }: PointerEvent, bits: number): void {
    const { input } = this.#controls;
    const before = input.held;
    input.set(pointerId, bits);
    if (input.held !== before) this.game.host.requestUpdate();
  }
}
