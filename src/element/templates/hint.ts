import { html, type TemplateResult } from 'lit/html.js';
import { icon } from './icons.js';

const hand = (motion: string, behind?: string): TemplateResult =>
  html`<i class=${motion}>${behind ? icon(behind) : ''}${icon('hand')}</i>`;

const HINTS: Record<string, () => TemplateResult[]> = {
  follow: () => [hand('drag', 'sideways')],
  followAnyWay: () => [hand('drag', 'move')],
  seek: () => [hand('tap roam')],
  stick: () => [hand('push', 'move')],
  halves: () => [hand('tap high', 'up'), hand('drag', 'sideways')],
  press: () => [hand('tap')],
};

/** A hand that acts the gesture out, with no words. The help says the same in words. */
export function hint(gesture: string): TemplateResult {
  return html`<div class="hint" aria-hidden="true">${HINTS[gesture]?.()}</div>`;
}
