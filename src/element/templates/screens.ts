import { html, nothing, type TemplateResult } from 'lit/html.js';
import { attributeName } from '../../sim/options.js';
import { icon } from '../icons.js';
import type { Screen } from '../menu.js';
import { controlsHelp } from './controls-help.js';
import { figure, lettered } from './hud-items.js';
import type { Parts } from './parts.js';

type Content = TemplateResult | typeof nothing;

interface ScreenContent {
  /** The label of its heading. */
  title: string;
  text?: Content;
  buttons: Content[];
}

export function overlay(parts: Parts, screen: Screen): TemplateResult {
  const { wording, game } = parts;
  if (screen === 'waiting') {
    return html`<div class="overlay waiting" part="overlay" data-game-action=${parts.menu.defaultAction}>
      ${game.options.values.disabled ? nothing : html`<b>${wording.text('waiting')}</b>`}
    </div>`;
  }
  const { title, text, buttons } = SCREENS[screen](parts);
  const role = screen === 'over' ? 'alertdialog' : screen === 'help' ? 'dialog' : 'group';
  return html`<div class="overlay ${screen} ${game.session.run.world.outcome}" part="overlay">
    <div
      class="dialog"
      part="dialog"
      role=${role}
      aria-label=${wording.text(title)}
      aria-describedby="content"
      tabindex=${role === 'group' ? nothing : 0}
    >
      <div id="content">
        <slot name=${screen}
          ><h2>${lettered(parts, wording.text(title))}</h2>
          ${text}</slot
        >
      </div>
      <div class="buttons" ?hidden=${game.options.values.disabled}>${buttons}</div>
    </div>
  </div>`;
}

function button({ wording }: Parts, action: string, label: string = action, isOn?: boolean): TemplateResult {
  const isToggle = isOn !== undefined;
  return html`<button
    part="button ${action}-button"
    data-game-action=${action}
    aria-pressed=${isToggle ? isOn : nothing}
  >
    ${isToggle ? icon(isOn ? 'on' : 'off') : nothing}${wording.text(label)}
  </button>`;
}

function paragraph(text: string | null | false, className = ''): Content {
  return text ? html`<p class=${className}>${text}</p>` : nothing;
}

const SCREENS: Record<Exclude<Screen, 'waiting'>, (parts: Parts) => ScreenContent> = {
  start(parts) {
    const { options, definition } = parts.game;
    return {
      title: 'title',
      text: paragraph(parts.wording.text('goal'), 'goal'),
      buttons: [
        button(parts, 'start'),
        button(parts, 'help'),
        html`<div class="choices">
          ${options.values.slowMode === 'offer' ? button(parts, 'slow', 'slowMode', options.slow) : nothing}
          ${definition.choices?.map((name) => button(parts, attributeName(name), name, options.values[name] === true))}
        </div>`,
      ],
    };
  },

  help: (parts) => ({
    title: 'help',
    text: html`${paragraph(parts.wording.text('goal'))}${controlsHelp(parts)}`,
    buttons: [button(parts, 'back')],
  }),

  paused: (parts) => ({
    title: 'paused',
    buttons: [button(parts, 'resume'), button(parts, 'help'), button(parts, 'reset', 'backToTitle')],
  }),

  over(parts) {
    const { wording, best, game } = parts;
    const { world } = game.session.run;
    const outcome = world.outcome ?? 'stopped';
    return {
      title: outcome,
      text: html`${paragraph(wording.text(`${outcome}Text`))}${paragraph(game.options.values.playerName, 'name')}
        <div class="result">
          ${figure(parts, game.definition.result)}${figure(parts, 'best')}${paragraph(best.isNew && wording.text('newBest'), 'record')}
        </div>`,
      buttons: [
        button(parts, 'start', 'playAgain'),
        game.session.run.replay() ? button(parts, 'watch', 'watchReplay') : nothing,
        button(parts, 'reset', 'backToTitle'),
      ],
    };
  },
};
