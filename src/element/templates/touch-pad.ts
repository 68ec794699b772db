import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { TouchPadData } from './data.js';
import { icon } from './icons.js';

export function touchPad({ label, steering, directions, buttons }: TouchPadData): TemplateResult {
  const arrows = directions.map(
    ({ name, isHeld }) => html`<i class="${name} ${isHeld ? 'held' : ''}">${icon('up')}</i>`,
  );
  const pad = html`<div class="pad ${steering}" data-control="pad" role="img" aria-label=${label}>
    ${arrows}
  </div>`;
  return html`<div class="touch" part="touch-controls">
    ${arrows.length > 0 ? pad : nothing}
    <div class="triggers">${buttons.map(trigger)}</div>
  </div>`;
}

function trigger({ name, label, isHeld }: TouchPadData['buttons'][number]): TemplateResult {
  return html`<button class=${isHeld ? 'held' : ''} data-control=${name} tabindex="-1" aria-label=${label}>
    ${icon(name)}
  </button>`;
}
