import { html, nothing, type TemplateResult } from 'lit/html.js';
import { lettered } from './hud-items.js';
import { hud } from './hud.js';
import type { Parts } from './parts.js';
import { overlay } from './screens.js';

/** The whole shadow tree. The stage is always there, so it can hold the focus while screens change. */
export function stage(parts: Parts, bannerLevel: number | null): TemplateResult {
  const { game, wording, menu, touch, announcer } = parts;
  const { phase, source } = game.session;
  const { width, height } = game.definition.size;
  const { screen } = menu;
  const isLive = phase === 'playing' && source === 'player';
  return html`<div
    class="stage ${isLive ? 'live' : ''} ${touch.isShown ? 'with-touch' : ''}"
    tabindex="0"
    role=${isLive ? 'application' : 'group'}
    aria-label=${wording.text('title')}
    lang=${wording.isFallback ? 'en' : nothing}
  >
    <div class="field">
      <canvas
        part="canvas"
        width=${width}
        height=${height}
        role="img"
        aria-label=${wording.text('goal')}
      ></canvas>
      ${source === 'replay' && !screen ? html`<span class="badge">${wording.text('replay')}</span>` : nothing}
      ${
        bannerLevel && !screen
          ? html`<span class="banner" aria-hidden="true"
              >${lettered(parts, wording.text('levelUp', { level: bannerLevel }))}</span
            >`
          : nothing
      }
    </div>
    ${screen ? overlay(parts, screen) : nothing} ${hud(parts)} ${touch.render()}
    <div class="unseen" role="status" aria-live="polite">${announcer.message}</div>
  </div>`;
}
