import { html, nothing, type TemplateResult } from 'lit';
import type { Copier } from '../copier.js';
import type { View } from '../view.js';

export function prize({ standings, wording }: View, copier: Copier): TemplateResult | typeof nothing {
  const [code, ...earlier] = standings.player.codes;
  if (code === undefined) return nothing;
  const outcome = copier.outcomeFor(code);
  const onCopy = ({ currentTarget }: Event): void =>
    void copier.copy(code, (currentTarget as Element).previousElementSibling as Element);
  // In some games a click anywhere on the title starts a run, and this one is to select the code.
  const keepClick = (event: Event): void => event.stopPropagation();
  return html`<div class="prize" part="prize" role="group" aria-labelledby="won" @click=${keepClick}>
    <p id="won" .textContent=${wording.text('code')}></p>
    <code id="code" part="code" translate="no" .textContent=${code}></code>
    <button
      class="copy"
      part="button copy-button"
      aria-describedby="code"
      aria-live="polite"
      @click=${onCopy}
      .textContent=${wording.text(outcome === 'copied' ? 'copied' : 'copy')}
    ></button>
    ${outcome === 'failed' ? html`<p role="alert" .textContent=${wording.text('copyFailed')}></p>` : nothing}
    ${
      earlier.length > 0
        ? html`<details>
            <summary .textContent=${wording.text('earlierCodes')}></summary>
            ${earlier.map((each) => html`<code translate="no" .textContent=${each}></code>`)}
          </details>`
        : nothing
    }
  </div>`;
}
