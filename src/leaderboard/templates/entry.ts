import { html, nothing, type TemplateResult } from 'lit';
import { faultOfName, LONGEST_NAME, tidyName } from '../player-name.js';
import type { View } from '../view.js';
import { keepFocus, keepTyping } from './focus.js';

/** The way of a run onto the board: the name form, what came of it, and Retry. */
export function entry(view: View): TemplateResult {
  const { standings, wording, retry } = view;
  const { step, message, rank } = standings;
  const said = message ? wording.text(message, { rank: rank ?? 0, max: LONGEST_NAME }) : '';
  const onRetry = (event: Event): void => {
    keepFocus(event);
    retry();
  };
  const button = html`<button
    class="main"
    part="button retry-button"
    @click=${onRetry}
    .textContent=${wording.text('retry')}
  ></button>`;
  return html`<div class="entry ${step === 'none' && !message ? 'idle' : ''}" tabindex="-1">
    ${step === 'name' ? form(view) : nothing}
    <p id="message" part="message" role="status" .textContent=${said}></p>
    ${step === 'retry' ? button : nothing}
  </div>`;
}

function form({ standings, wording, result, suggestedName }: View): TemplateResult {
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const field = (event.currentTarget as HTMLFormElement).elements[0] as HTMLInputElement;
    if (faultOfName(tidyName(field.value))) field.focus();
    else keepFocus(event);
    void standings.save(field.value);
  };
  const figure = `${wording.text(result)} ${wording.number(standings.unsavedScore)}`;
  return html`<form part="form" @submit=${onSubmit}>
    <label for="name" .textContent=${wording.text('yourName')}></label>
    <small .textContent=${wording.text('unsaved', { result: figure })}></small>
    <input
      id="name"
      name="name"
      part="input"
      dir="auto"
      autocomplete="nickname"
      enterkeyhint="send"
      spellcheck="false"
      aria-describedby="message"
      aria-invalid=${standings.message?.startsWith('name') ?? false}
      .defaultValue=${standings.player.name || suggestedName}
      @keydown=${keepTyping}
      @keypress=${keepTyping}
      @keyup=${keepTyping}
    />
    <button class="main" part="button save-button" .textContent=${wording.text('save')}></button>
  </form>`;
}
