import { html, type TemplateResult } from 'lit/html.js';
import type { FigureData, Text } from './data.js';

/** The build strips the white space at a template's edge. */
export const SPACE = ' ';

export function text(content: Text): TemplateResult | string {
  if (typeof content === 'string') return content;
  const words = content.map(({ word, outline }, i) => [
    i ? SPACE : '',
    outline
      ? html`<svg viewBox=${outline.viewBox} aria-hidden="true"><path d=${outline.path} /></svg
          ><span class="unseen">${word}</span>`
      : word,
  ]);
  return html`<span class="lettering">${words}</span>`;
}

export function figure({ name, label, value, suffix }: FigureData): TemplateResult {
  const shown = html`<b>${text(value)}<small>${suffix}</small></b>`;
  return html`<span class="figure ${name}"><small>${label}</small>${SPACE}${shown}</span>`;
}
