import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { GaugeData, HudData } from './data.js';
import { icon } from './icons.js';
import { figure } from './text.js';

export function hud({ isInert, isDisabled, scores, items, playerName, play, mute }: HudData): TemplateResult {
  return html`<div class="hud" part="hud" ?inert=${isInert}>
    <div class="score" part="score"><slot name="score">${scores.map(figure)}</slot></div>
    ${items.map((item) => ('share' in item ? gauge(item) : figure(item)))}
    ${playerName ? html`<bdi class="name">${playerName}</bdi>` : nothing}
    <span class="tools">
      <button
        part="button"
        data-game-action=${play.action}
        aria-label=${play.label}
        aria-disabled=${isDisabled || !play.action}
      >
        ${icon(play.action && play.action !== 'pause' ? 'play' : 'pause')}
      </button>
      <button
        part="button"
        data-game-action=${mute.action}
        aria-label=${mute.label}
        aria-pressed=${mute.isOn}
        aria-disabled=${isDisabled}
      >
        ${icon(mute.isOn ? 'muted' : 'sound')}
      </button>
    </span>
  </div>`;
}

function gauge({ label, share, from, to }: GaugeData): TemplateResult {
  return html`<b class="gauge">${from}<progress aria-label=${label} value=${share}></progress>${to}</b>`;
}
