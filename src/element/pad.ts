import { FrameLoop } from '../platform/frame-loop.js';
import { PAD, readGamepads } from '../platform/gamepad.js';
import { BITS, type InputBits } from '../sim/input.js';
import { Controller, holdsFocus, type GameContext, type PageWindow } from './context.js';
import type { Controls } from './controls.js';
import type { Menu } from './menu.js';

const BACKWARD = BITS.left | BITS.up;
const FORWARD = BITS.right | BITS.down;

/** A gamepad sends no events, so it is polled: only while one is plugged in and this game has the focus. */
export class Pad extends Controller {
  readonly #controls: Controls;
  readonly #menu: Menu;
  readonly #loop = new FrameLoop(() => this.#poll());
  #pressed = 0;

  constructor(game: GameContext, controls: Controls, menu: Menu) {
    super(game);
    this.#controls = controls;
    this.#menu = menu;
  }

  protected connect(view: PageWindow, signal: AbortSignal): void {
    const { host } = this.game;
    const wake = (): void => this.hostUpdated();
    // Merely listening for a gamepad makes Chromium poll for one, so only a focused game does.
    const onFocusIn = (): void => {
      view.addEventListener('gamepadconnected', wake, { signal });
      wake();
    };
    host.addEventListener('focusin', onFocusIn, { signal });
    host.addEventListener('focusout', () => view.removeEventListener('gamepadconnected', wake), { signal });
    signal.addEventListener('abort', () => this.#loop.stop());
  }

  hostUpdated(): void {
    if (this.view && this.#read() !== null) this.#loop.start(this.view);
  }

  #read(): number | null {
    const { host, options, definition } = this.game;
    if (!this.view || options.values.disabled || !holdsFocus(host) || !host.ownerDocument.hasFocus())
      return null;
    return readGamepads(this.view, definition.steering !== 'four-way');
  }

  #poll(): boolean {
    const reading = this.#read();
    const pressed = reading ?? 0;
    const fresh = pressed & ~this.#pressed;
    const isPlaying = this.game.session.phase === 'playing';
    if (pressed || this.#pressed) this.#controls.input.set('gamepad', this.#toInput(pressed));
    this.#pressed = pressed;
    if (fresh) {
      this.#controls.use('gamepad');
      if (fresh & PAD.select) this.#menu.perform('mute');
      else if (fresh & PAD.start) this.#menu.perform(this.#menu.defaultAction);
      else if (!isPlaying && !this.#controls.isMashing()) this.#workMenu(fresh);
    }
    return reading !== null;
  }

  #toInput(pressed: number): InputBits {
    const second = pressed & PAD.second ? BITS[this.game.definition.buttons.at(-1) ?? 'action'] : 0;
    return (pressed & (BACKWARD | FORWARD | BITS.action)) | second;
  }

  #workMenu(fresh: number): void {
    const root = this.game.host.shadowRoot;
    const buttons = [...(root?.querySelectorAll<HTMLElement>('.dialog button') ?? [])].filter(
      (button) => button.offsetWidth,
    );
    const index = buttons.indexOf(root?.activeElement as HTMLElement);
    if (fresh & BITS.action)
      this.#menu.perform(buttons[index]?.dataset.gameAction ?? this.#menu.defaultAction);
    else if (fresh & PAD.second) this.#menu.perform('back');
    else {
      // With no button focused, the first is the one that A presses, so the steps count from it.
      const next = (Math.max(index, 0) + (fresh & FORWARD ? 1 : -1)) % buttons.length;
      buttons.at(next)?.focus({ preventScroll: true });
    }
  }
}
