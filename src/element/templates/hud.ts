import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Figure, HudFigure } from '../definition.js';
import { icon } from '../icons.js';
import type { Parts } from './parts.js';

const LABEL_OF: Partial<Record<Figure, string>> = { 'lives-left': 'lives', 'seconds-left': 'time' };

/** Text in the game's own letters, if it has any. */
export function lettered({ game }: Parts, text: string): TemplateResult | string {
  return game.definition.lettering?.(text) ?? text;
}

export function figure(parts: Parts, name: HudFigure | 'score' | 'best'): TemplateResult {
  const { wording, figures, game } = parts;
  const seconds = Math.ceil(game.session.run.world.secondsLeft ?? 0);
  const isClock = name === 'seconds-left' && seconds >= 60;
  const value = isClock
    ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
    : figures.text(name);
  return html`<span class="figure ${name}"
    ><small>${wording.text(LABEL_OF[name] ?? name)}</small> <b>${lettered(parts, value ?? '')}</b></span
  >`;
}

export function hud(parts: Parts): TemplateResult {
  const { game, wording, menu } = parts;
  const { session, definition } = game;
  const { muted, disabled, playerName } = game.options.values;

  // Without an end screen this button is the way to another run.
  const action = menu.screen === 'paused' || menu.screen === null ? menu.defaultAction : '';
  return html`<div class="hud" part="hud" ?inert=${menu.screen === 'help'}>
    <div class="score" part="score">
      <slot name="score">${figure(parts, 'score')}${figure(parts, 'best')}</slot>
    </div>
    ${definition.hud.map((name) => figure(parts, name))}
    ${playerName ? html`<bdi class="name">${playerName}</bdi>` : nothing}
    ${definition.gauge?.(session.run.world, (label) => wording.text(label))}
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
