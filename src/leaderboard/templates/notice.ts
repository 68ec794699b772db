import { html, nothing, type TemplateResult } from 'lit';
import type { Copier } from '../copier.js';
import type { BoardLabelName } from '../labels.js';
import type { View } from '../view.js';
import { entry } from './entry.js';
import { prize } from './prize.js';

export interface NoticeData {
  warning: BoardLabelName | null;
  /** The board is out of sight, so the name form and Retry are here. */
  holdsEntry: boolean;
  /** Leads to a board elsewhere on the page that waits for the player. */
  goToBoard: (() => void) | null;
}

/** For the game's title and end screen. */
export function notice(view: View, copier: Copier, data: NoticeData): TemplateResult | null {
  const { standings, wording } = view;
  const { warning, holdsEntry, goToBoard } = data;
  if (standings.player.codes.length === 0 && !warning && !holdsEntry && !goToBoard) return null;
  const link = html`<button
    part="button name-button"
    @click=${goToBoard}
    .textContent=${wording.text('enterName')}
  ></button>`;
  return html`<div class="stack" lang=${wording.language}>
    ${prize(view, copier)} ${holdsEntry ? entry(view) : nothing} ${goToBoard ? link : nothing}
    ${warning ? html`<p class="warning" part="warning" .textContent=${wording.text(warning)}></p>` : nothing}
  </div>`;
}
