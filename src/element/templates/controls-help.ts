import { html, type TemplateResult } from 'lit/html.js';
import type { KeyAction } from '../../platform/keyboard.js';
import { icon } from '../icons.js';
import type { Parts } from './parts.js';

const PAD_LABELS: Record<string, string> = {
  move: 'padMove',
  action: 'padAction',
  pause: 'padPause',
  mute: 'padMute',
};

/** The controls that are in force, for the device that was used last. */
export function controlsHelp(parts: Parts): TemplateResult {
  const rows = ['move', ...parts.game.definition.buttons, 'pause', 'mute'];
  return html`<dl>
    ${rows.map(
      (row) =>
        html`<dt>${parts.wording.text(row)}</dt>
          <dd>${capsOf(parts, row).map((cap) => html`<kbd>${cap}</kbd> `)}</dd>`,
    )}
  </dl>`;
}

function capsOf({ game, controls, keys, touch, wording }: Parts, row: string): (TemplateResult | string)[] {
  if (controls.device === 'gamepad') return [wording.text(PAD_LABELS[row] ?? 'padSecond')];
  if (controls.device === 'touch' && touch.isShown) return [icon(row === 'mute' ? 'sound' : row)];

  const directions =
    game.definition.steering === 'sideways' ? ['left', 'right'] : ['up', 'left', 'down', 'right'];
  const lists = (row === 'move' ? directions : [row]).map((action) => keys.map[action as KeyAction]);
  const nameOf = (code: string): string => (code === 'Space' ? wording.text('spaceKey') : keys.nameOf(code));
  // Each cap holds one set of keys: the arrows, then WASD.
  return Array.from({ length: Math.max(...lists.map((codes) => codes.length)) }, (_, set) =>
    lists.flatMap((codes) => codes.slice(set, set + 1).map(nameOf)).join(' '),
  );
}
