import { attributeName } from '../sim/options.js';
import { Controller, holdsFocus, type PageWindow } from './context.js';

export type Screen = 'start' | 'help' | 'waiting' | 'paused' | 'over';

/** Once a native alert has gone, the field would look frozen without a prompt. */
const END_SCREENS = { inline: 'over', native: 'waiting', none: null } as const;

const CONTROL_SELECTOR = 'a,button,input,label,select,summary,textarea,[contenteditable],[role=button]';

/** Which screen shows, and what the player's commands do, whichever device they come from. */
export class Menu extends Controller {
  #showsHelp = false;

  protected connect(_: PageWindow, signal: AbortSignal): void {
    this.game.host.addEventListener('click', (event) => this.#onClick(event), { signal });
  }

  get screen(): Screen | null {
    const { phase, pauseReason } = this.game.session;
    if (this.#showsHelp) return 'help';
    if (phase === 'ready') return 'start';
    if (phase === 'paused') return pauseReason === 'autostart' ? 'waiting' : 'paused';
    return phase === 'over' ? END_SCREENS[this.game.options.values.endDialog] : null;
  }

  /** What Enter, or a gamepad's Start, does on the screen that shows. */
  get defaultAction(): string {
    if (this.#showsHelp) return 'back';
    return { ready: 'start', playing: 'pause', paused: 'resume', over: 'start' }[this.game.session.phase];
  }

  closeHelp(): void {
    this.#showsHelp = false;
  }

  /** Carries out a `data-game-action`. */
  perform(action: string): void {
    const { host, session, options, definition } = this.game;
    if (options.values.disabled) return;
    switch (action) {
      case 'start':
      case 'resume':
        host.focus();
        session[action]();
        break;
      case 'pause':
      case 'stop':
      case 'reset':
        session[action]();
        break;
      case 'help':
        session.pause();
        this.#showsHelp = session.phase !== 'playing';
        break;
      case 'back':
        this.closeHelp();
        break;
      case 'watch':
        if (session.phase === 'over') session.watch(session.run.replay());
        break;
      case 'mute':
        options.set('muted', !options.values.muted);
        break;
      case 'slow':
        options.slow = !options.slow;
        break;
      default:
        for (const name of definition.choices ?? []) {
          if (attributeName(name) === action) options.set(name, !options.values[name]);
        }
    }
    host.requestUpdate();
  }

  #onClick(event: MouseEvent): void {
    const { host, definition } = this.game;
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
      const isOnTitle = this.screen === 'start' && inside.some((node) => node.matches?.('.overlay'));
      if (definition.startsOnClick && isOnTitle) this.perform('start');
    }
  }
}
