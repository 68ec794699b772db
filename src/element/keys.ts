import { keyName, readLayout } from '../platform/key-names.js';
import { actionOf, DEFAULT_KEYS, isControl, type KeyAction, type KeyMap } from '../platform/keyboard.js';
import { BITS } from '../sim/input.js';
import { Controller, type GameContext, type PageWindow } from './context.js';
import type { Controls } from './controls.js';
import type { Menu } from './menu.js';

/** The keyboard. It listens on the element alone, and leaves to the page every key that it has no use for. */
export class Keys extends Controller {
  map: KeyMap = DEFAULT_KEYS;
  readonly #controls: Controls;
  readonly #menu: Menu;
  /** Keys whose press the game took. Their repeats are taken too, so they neither scroll nor type. */
  readonly #taken = new Set<string>();
  #layout: ReadonlyMap<string, string> | undefined;
  #hasAskedForLayout = false;

  constructor(game: GameContext, controls: Controls, menu: Menu) {
    super(game);
    this.#controls = controls;
    this.#menu = menu;
  }

  protected connect(_: PageWindow, signal: AbortSignal): void {
    const { host } = this.game;
    host.addEventListener('keydown', (event) => this.#onKeyDown(event), { signal });
    host.addEventListener('keyup', (event) => this.#onKeyUp(event), { signal });
  }

  hostUpdated(): void {
    if (!this.view || this.#hasAskedForLayout || this.#menu.screen !== 'help') return;
    this.#hasAskedForLayout = true;
    void readLayout(this.view).then((layout) => {
      this.#layout = layout;
      this.game.host.requestUpdate();
    });
  }

  nameOf(code: string): string {
    return keyName(code, this.#layout);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { code } = event;
    // macOS sends no keyup for other keys while Meta is down.
    if (event.metaKey) this.#controls.input.clear();
    if (!event.repeat) this.#taken.delete(code);
    if (event.metaKey || event.ctrlKey || event.altKey) return;

    if (this.#isForGame(event)) {
      this.#controls.use('keyboard');
      if (this.#handle(event, actionOf(this.map, code))) this.#taken.add(code);
    }
    if (this.#taken.has(code)) event.preventDefault();
  }

  #onKeyUp({ code, key }: KeyboardEvent): void {
    if (key === 'Meta') this.#controls.input.clear();
    this.#controls.input.set(code, 0);
    this.#taken.delete(code);
  }

  /** Slotted content keeps its keys, unless it is a game button, and any button keeps those that press it. */
  #isForGame(event: KeyboardEvent): boolean {
    const { host, options } = this.game;
    const target = event.composedPath()[0] as HTMLElement;
    if (options.values.disabled) return false;
    if (target.matches('button[data-game-action]')) return !/^(Space|(Numpad)?Enter)$/.test(event.code);
    return event.target === host;
  }

  /** Says whether the game has a use for the key. */
  #handle({ code, repeat }: KeyboardEvent, action: KeyAction | undefined): boolean {
    const { session } = this.game;
    const menu = this.#menu;
    const isPlaying = session.phase === 'playing';
    if (isControl(action)) {
      // Noted in every phase, so that a direction that is held as play begins counts.
      this.#controls.input.set(code, BITS[action]);
      if (isPlaying || this.#controls.isMashing()) return true;
    }
    if (repeat || (code === 'Escape' && !isPlaying)) return false;

    const confirms = !isPlaying && (action === 'action' || code.endsWith('Enter'));
    if (action === 'mute') menu.perform('mute');
    else if (confirms || (action === 'pause' && session.isRunning)) menu.perform(menu.defaultAction);
    else return false;
    return true;
  }
}
