import { html, nothing, type TemplateResult } from 'lit';
import type { Score } from '../scores.js';
import type { View } from '../view.js';
import { keepFocus } from './focus.js';

export function table(view: View): TemplateResult {
  const { standings, wording, result } = view;
  const { rows, ownRow } = standings;
  const row = (score: Score): TemplateResult => {
    const isOwn = score === ownRow;
    return html`<tr part="row ${isOwn ? 'own-row' : ''}" aria-current=${isOwn ? 'true' : nothing}>
      <td><span class="rank" data-rank=${score.rank} .textContent=${wording.number(score.rank)}></span></td>
      <th scope="row">
        <bdi translate="no" .textContent=${score.name}></bdi>
        ${isOwn ? html`<small .textContent=${wording.text('you')}></small>` : nothing}
      </th>
      <td .textContent=${wording.number(score.score)}></td>
    </tr>`;
  };
  return html`<div class="scores" tabindex="-1">
    <table part="table" aria-busy=${!rows && !standings.hasLoadFailed}>
      <caption part="title" .textContent=${wording.text('title')}></caption>
      <thead ?hidden=${!rows?.length}>
        <tr>
          <th scope="col" .textContent=${wording.text('rank')}></th>
          <th scope="col" .textContent=${wording.text('name')}></th>
          <th scope="col" .textContent=${wording.text(result)}></th>
        </tr>
      </thead>
      <tbody>
        ${rows?.map(row)}
      </tbody>
    </table>
    ${state(view)}
  </div>`;
}

function state({ standings, wording, retry }: View): TemplateResult | typeof nothing {
  const { rows, hasLoadFailed, step } = standings;
  if (rows?.length && !hasLoadFailed) return nothing;
  const label = hasLoadFailed ? 'loadFailed' : rows ? 'empty' : 'loading';
  const onRetry = (event: Event): void => {
    keepFocus(event);
    retry();
  };
  // A run that waits has a Retry of its own, which loads the scores too.
  const button = html`<button
    part="button retry-button"
    @click=${onRetry}
    .textContent=${wording.text('retry')}
  ></button>`;
  return html`<div class="state" part="state">
    <p .textContent=${wording.text(label)}></p>
    ${hasLoadFailed && step !== 'retry' ? button : nothing}
  </div>`;
}
