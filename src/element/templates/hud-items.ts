import { html, type TemplateResult } from 'lit/html.js';
import type { World } from '../../sim/world.js';
import type { Parts } from './parts.js';

/** Something that a game shows in the HUD. It is rendered on every event, and once a second in play. */
export type HudItem<State extends World = World> = (parts: Parts, world: State) => TemplateResult;

/** Text in the game's own letters, if it has any. */
export function lettered({ game }: Parts, text: string): TemplateResult | string {
  return game.definition.lettering?.(text) ?? text;
}

function labelled(parts: Parts, label: string, value = '', suffix = ''): TemplateResult {
  const shown = html`<b>${lettered(parts, value)}<small>${suffix}</small></b>`;
  return html`<span class="figure ${label}"><small>${parts.wording.text(label)}</small> ${shown}</span>`;
}

export function figure(parts: Parts, name: 'score' | 'best' | 'level'): TemplateResult {
  const { targetScore } = parts.game.session.run.world.options;
  const target = name === 'score' && targetScore ? ` / ${parts.wording.number(targetScore)}` : '';
  return labelled(parts, name, parts.figures.text(name), target);
}

export const level: HudItem = (parts) => figure(parts, 'level');

export const lives: HudItem = (parts) => labelled(parts, 'lives', parts.figures.text('lives-left'));

export const countdown: HudItem = (parts, { secondsLeft }) => {
  const seconds = Math.ceil(secondsLeft ?? 0);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return labelled(parts, 'time', seconds < 60 ? parts.figures.text('seconds-left') : clock);
};
