import { BITS, type Control, type InputBits } from '../sim/input.js';

export type KeyAction = Control | 'pause' | 'mute';

/** Lists of `KeyboardEvent.code`, which name keys by position and so suit every layout. */
export type KeyMap = Record<KeyAction, readonly string[]>;

export const DEFAULT_KEYS: KeyMap = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  action: ['Space'],
  pause: ['KeyP', 'Escape'],
  mute: ['KeyM'],
};

/** The defaults with the page's lists laid over them. A key that the page gives a job loses its default one. */
export function mergeKeys(custom: Partial<KeyMap>): KeyMap {
  const taken = Object.values(custom).flat();
  const merged = { ...DEFAULT_KEYS };
  for (const action of Object.keys(merged) as KeyAction[]) {
    merged[action] = custom[action] ?? merged[action].filter((code) => !taken.includes(code));
  }
  return merged;
}

export function actionOf(keys: KeyMap, code: string): KeyAction | undefined {
  return (Object.keys(keys) as KeyAction[]).find((action) => keys[action].includes(code));
}

export function isControl(action: string | undefined): action is Control {
  return action !== undefined && action in BITS;
}

/** What keys and fingers hold down. A press counts for at least one tick, however short it was. */
export class HeldInput {
  readonly #holders = new Map<string | number, InputBits>();
  #held: InputBits = 0;
  #unread: InputBits = 0;

  get held(): InputBits {
    return this.#held;
  }

  /** `holder` is a key's code or a pointer's id. 0 releases it. */
  set(holder: string | number, bits: InputBits): void {
    if (bits) this.#holders.set(holder, bits);
    else this.#holders.delete(holder);
    const before = this.#held;
    this.#held = 0;
    for (const held of this.#holders.values()) this.#held |= held;
    this.#unread |= this.#held & ~before;
  }

  read(): InputBits {
    const bits = this.#held | this.#unread;
    this.#unread = 0;
    return bits;
  }

  clear(): void {
    this.#holders.clear();
    this.#held = this.#unread = 0;
  }
}
