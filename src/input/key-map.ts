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

/** Pause and mute are remembered by their initials, so their default keys are wherever the layout has P and M. */
export function goesByLetter(custom: Partial<KeyMap>, action: KeyAction): boolean {
  return (action === 'pause' || action === 'mute') && !custom[action];
}

export function actionOf(
  custom: Partial<KeyMap>,
  { code, key = '' }: { code: string; key?: string },
): KeyAction | undefined {
  // A layout with no Latin letters still has them printed in their usual places.
  const byLetter = /^[ -~]$/.test(key) ? `Key${key.toUpperCase()}` : code;
  const keys = mergeKeys(custom);
  const actions = Object.keys(keys) as KeyAction[];
  return (
    actions.find((action) => !goesByLetter(custom, action) && keys[action].includes(code)) ??
    actions.find((action) => goesByLetter(custom, action) && keys[action].includes(byLetter))
  );
}
