import { html, type TemplateResult } from 'lit/html.js';

/** Outlines on a 24-unit square. */
const PATHS: Record<string, string> = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M7 5v14h2V5zM15 5v14h2V5z',
  sound: 'M3 10v4h3l5 4V6l-5 4zM15 9q2.5 3 0 6M18 6q5 6 0 12',
  muted: 'M3 10v4h3l5 4V6l-5 4zM16 9l5 6M21 9l-5 6',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  action: 'M13 3L6 13h6l-1 8 7-10h-6z',
  move: 'M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  on: 'M4 4h16v16H4zM8 12l3 3 5-6',
  off: 'M4 4h16v16H4z',
};

export function icon(name: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
