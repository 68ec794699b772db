import { html, type TemplateResult } from 'lit/html.js';
import { ASCENT, LINE_HEIGHT, setWord } from './art/font.js';

/** Sets each word in blocks, or in the page's font where the block font lacks a letter. */
export function lettering(text: string): TemplateResult {
  const words = text.split(' ').map((word) => {
    const blocks = word && setWord(word);
    return blocks
      ? html`<svg viewBox="0 ${-ASCENT} ${blocks.width} ${LINE_HEIGHT}" aria-hidden="true">
            <path d=${blocks.path} /></svg
          ><span class="unseen">${word}</span>`
      : word;
  });
  return html`<span class="lettering">${words.map((word, i) => html`${i ? ' ' : ''}${word}`)}</span>`;
}
