import { html, nothing, type TemplateResult } from 'lit/html.js';
import { icon } from '../icons.js';
import { figure } from './hud-items.js';
import type { Parts } from './parts.js';

export function hud(parts: Parts): TemplateResult {
  const { game, wording, menu } = parts;
  const { session, definition } = game;
  const { muted, disabled, playerName } = game.options.values;

  // Without an end screen this button is the way to another run.
  const action = ['start', 'help', 'over'].includes(menu.screen ?? '') ? '' : menu.defaultAction;
  return html`<div class="hud" part="hud" ?inert=${menu.screen === 'help'}>
    <div class="score" part="score">
      <slot name="score">${figure(parts, 'score')}${figure(parts, 'best')}</slot>
    </div>
    ${definition.hud.map((item) => item(parts, session.run.world))}
    ${playerName ? html`<bdi class="name">${playerName}</bdi>` : nothing}
    <span class="tools">
      <button
        part="button"
        data-game-action=${action}
        aria-label=${wording.text(action === 'start' ? 'playAgain' : action || 'pause')}
        aria-disabled=${disabled || !action}
      >
        ${icon(action && action !== 'pause' ? 'play' : 'pause')}
      </button>
      <button
        part="button"
        data-game-action="mute"
        aria-label=${wording.text('mute')}
        aria-pressed=${muted}
        aria-disabled=${disabled}
      >
        ${icon(muted ? 'muted' : 'sound')}
      </button>
    </span>
  </div>`;
}
