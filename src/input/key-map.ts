import type { Button } from '../core/buttons.js';

export type KeyAction = Button | 'pause' | 'mute';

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
