import { BITS, isButton } from '../../core/buttons.js';
import { actionOf, DEFAULT_KEYS, type KeyAction, type KeyMap } from '../../input/key-map.js';
import { keyName, readLayout } from '../../input/key-names.js';
import { defaultAction } from '../../session/menu.js';
import type { Subscriber } from '../../session/subscribers.js';
import { Controller, type PageWindow } from './controller.js';

/** It listens on the element alone, and leaves to the page every key that it has no use for. */
export class Keyboard extends Controller implements Subscriber {
  map: KeyMap = DEFAULT_KEYS;
  /** Keys whose press the game took. Their repeats are taken too, so they neither scroll nor type. */
  readonly #taken = new Set<string>();
  #layout: ReadonlyMap<string, string> | undefined;
  #hasAskedForLayout = false;

  protected override connect(_: PageWindow, signal: AbortSignal): void {
    this.host.addEventListener('keydown', (event) => this.#onKeyDown(event), { signal });
    this.host.addEventListener('keyup', (event) => this.#onKeyUp(event), { signal });
  }

  settled(): void {
    if (!this.window || this.#hasAskedForLayout || !this.session.showsHelp) return;
    this.#hasAskedForLayout = true;
    void readLayout(this.window).then((layout) => {
      this.#layout = layout;
      this.host.requestUpdate();
    });
  }

  nameOf(code: string): string {
    return keyName(code, this.#layout);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { session } = this;
    const { code } = event;
    // macOS sends no keyup for other keys while Meta is down.
    if (event.metaKey) session.person.releaseAll();
    if (!event.repeat) this.#taken.delete(code);
    if (event.metaKey || event.ctrlKey || event.altKey) return;

    if (this.#isForGame(event)) {
      session.observe({ device: 'keyboard' });
      if (this.#handle(event, actionOf(this.map, code))) this.#taken.add(code);
    }
    if (!this.#taken.has(code)) return;
    event.preventDefault();
    if (event.isTrusted) session.noteGesture();
  }

  #onKeyUp({ code, key }: KeyboardEvent): void {
    const { person } = this.session;
    if (key === 'Meta') person.releaseAll();
    person.hold(code, 0);
    this.#taken.delete(code);
  }

  /** Slotted content keeps its keys, unless it is a game button, and any button keeps those that press it. */
  #isForGame(event: KeyboardEvent): boolean {
    const target = event.composedPath()[0] as HTMLElement;
    if (this.session.options.values.disabled) return false;
    if (target.matches('button[data-game-action]')) return !/^(Space|(Numpad)?Enter)$/.test(event.code);
    return event.target === this.host;
  }

  /** Says whether the game has a use for the key. */
  #handle({ code, repeat }: KeyboardEvent, action: KeyAction | undefined): boolean {
    const { session } = this;
    const isPlaying = session.phase === 'playing';
    if (isButton(action)) {
      // Noted in every phase, so that a direction that is held as play begins counts.
      session.person.hold(code, BITS[action]);
      if (isPlaying || session.restartLock.swallowsPress()) return true;
    }
    if (repeat || (code === 'Escape' && !isPlaying)) return false;

    const confirms = !isPlaying && (action === 'action' || code.endsWith('Enter'));
    if (action === 'mute') this.perform('mute');
    else if (confirms || (action === 'pause' && session.isRunning)) this.perform(defaultAction(session));
    else return false;
    return true;
  }
}
