import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { StageData } from './data.js';
import { hud } from './hud.js';
import { overlay } from './overlay.js';
import { text } from './text.js';
import { touchPad } from './touch-pad.js';

/** The whole shadow tree. The stage is always there, so it can hold the focus while screens change. */
export function stage(data: StageData): TemplateResult {
  const { isLive, width, height, badge, banner } = data;
  return html`<div
    class="stage ${isLive ? 'live' : ''} ${data.touchPad ? 'with-touch' : ''}"
    tabindex="0"
    role=${isLive ? 'application' : 'group'}
    aria-label=${data.title}
    lang=${data.language ?? nothing}
  >
    <div class="field">
      <canvas
        part="canvas"
        width=${width}
        height=${height}
        role="img"
        aria-label=${data.description}
      ></canvas>
      ${badge === null ? nothing : html`<span class="badge">${badge}</span>`}
      ${banner === null ? nothing : html`<span class="banner" aria-hidden="true">${text(banner)}</span>`}
    </div>
    ${data.overlay ? overlay(data.overlay) : nothing}${hud(data.hud)}
    ${data.touchPad ? touchPad(data.touchPad) : nothing}
    <div class="unseen" role="status" aria-live="polite">${data.announcement}</div>
  </div>`;
}
