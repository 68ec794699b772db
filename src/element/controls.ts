import { HeldInput } from '../platform/keyboard.js';
import { Controller, type PageWindow } from './context.js';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** After a run ends, the action control starts another only once it has been left alone for this long. */
const RESTART_LOCK_MS = 1000;

/** What the keyboard, touch and gamepad controllers have in common. */
export class Controls extends Controller {
  readonly input = new HeldInput();
  #device: Device | null = null;
  #lockedUntil = 0;

  protected connect(view: PageWindow, signal: AbortSignal): void {
    // A key that is released elsewhere sends no keyup here.
    const release = (): void => this.input.clear();
    view.addEventListener('blur', release, { signal });
    this.game.host.addEventListener('focusout', release, { signal });
    signal.addEventListener('abort', release);
  }

  /** The device that was used last, or `null` before any was. */
  get device(): Device | null {
    return this.#device;
  }

  use(device: Device): void {
    if (device !== this.#device) this.game.host.requestUpdate();
    this.#device = device;
  }

  phaseChanged(): void {
    const { phase } = this.game.session;
    // Drops taps that were made before the change.
    this.input.read();
    this.#lockedUntil = phase === 'over' ? performance.now() + RESTART_LOCK_MS : 0;
  }

  /** Whether a press is still part of the run that has just ended. Each such press renews the lock. */
  isMashing(): boolean {
    const now = performance.now();
    if (now >= this.#lockedUntil) return false;
    this.#lockedUntil = now + RESTART_LOCK_MS;
    return true;
  }
}
