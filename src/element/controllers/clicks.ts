import { screenOf } from '../../session/menu.js';
import { holdsFocus } from '../page.js';
import { Controller, type PageWindow } from './controller.js';

const CONTROL_SELECTOR = 'a,button,input,label,select,summary,textarea,[contenteditable],[role=button]';

/** Clicks and taps: on anything with a `data-game-action`, and on the game itself. */
export class Clicks extends Controller {
  protected override connect(_: PageWindow, signal: AbortSignal): void {
    this.host.addEventListener('click', (event) => this.#onClick(event), { signal });
  }

  #onClick(event: MouseEvent): void {
    const { host, session } = this;
    const path = event.composedPath() as Partial<HTMLElement>[];
    const inside = path.slice(0, path.indexOf(host));
    const action = inside.find((node) => node.dataset?.gameAction)?.dataset?.gameAction;
    if (action) {
      this.perform(action.trim().toLowerCase());
      // After a mouse click, Space and Enter go to the game and do not press that button again.
      if (event.detail > 0 && holdsFocus(host)) host.focus();
    } else if (!inside.some((node) => node.matches?.(CONTROL_SELECTOR))) {
      // Safari on iOS does not move focus on a tap.
      if (!holdsFocus(host)) host.focus();
      const isOnTitle = screenOf(session) === 'start' && inside.some((node) => node.matches?.('.overlay'));
      if (this.game.controls.startsOnClick && isOnTitle) this.perform('start');
    }
    if (event.isTrusted) session.noteGesture();
  }
}
