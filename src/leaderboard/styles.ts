import { css } from 'lit';

/** For the board, and for what it shows on a game's screens. Inside a game, that game's own look is the default. */
export const sharedStyles = css`
  :host {
    display: block;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  .stack {
    --_bright: var(--game-accent, var(--_accent, #ffd23e));
    --_paper: var(--game-background, var(--_background, #0d0b26));
    --_ink: var(--game-foreground, var(--_foreground, #f1f2ff));
    --_round: var(--game-radius, var(--_radius, 14px));
    --_wash: color-mix(in srgb, var(--_ink) 12%, transparent);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    color: var(--_ink);
    font: 500 1em / 1.3 var(--game-font, var(--_font, system-ui, sans-serif));
    text-align: center;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    overflow-wrap: anywhere;
    cursor: auto;
  }
  p {
    margin: 0;
  }
  [tabindex] {
    outline: 0;
  }
  button,
  input {
    min-height: 44px;
    padding: 0 0.8em;
    border: 2px solid transparent;
    border-radius: calc(var(--_round) * 0.75);
    background: var(--_wash);
    color: inherit;
    font: inherit;
  }
  button {
    font-weight: 700;
    overflow-wrap: normal;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover {
    border-color: var(--_ink);
  }
  :is(button, input, summary):focus-visible {
    outline: 2px solid var(--_ink);
    outline-offset: 1px;
  }
  .main {
    background: var(--_ink);
    color: var(--_paper);
  }

  .entry {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.6em;
  }
  /* It stays, since a screen reader only hears of changes in a status that is already there. */
  .entry.idle {
    position: absolute;
  }
  #message {
    flex: 1 1 12em;
    font-weight: 700;
  }
  #message:not(:empty) {
    padding-block: 0.25em;
  }
  form {
    display: flex;
    flex: 100%;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.25em 0.4em;
    min-width: 0;
    margin: 0;
    text-align: start;
  }
  /* Breaks the line between the captions and the controls. */
  form::before {
    content: '';
    flex: 100%;
    order: 1;
    margin-top: -0.25em;
  }
  label {
    flex: auto;
    font-weight: 700;
  }
  input {
    flex: 1 1 5em;
    order: 1;
    width: 0;
    border-color: color-mix(in srgb, var(--_ink) 55%, transparent);
    /* Safari zooms in on a field with smaller text. */
    font-size: max(16px, 1em);
  }
  input[aria-invalid='true'] {
    border-color: var(--_bright);
  }
  form button {
    order: 1;
  }

  .prize {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.1em 0.6em;
    padding: 0.35em 0.6em 0.45em;
    border: 2px dashed var(--_paper);
    border-radius: calc(var(--_round) * 0.75);
    background: var(--_bright);
    color: var(--_paper);
  }
  .prize :is(p, details) {
    flex: 100%;
    font-weight: 700;
  }
  code {
    font:
      800 1.25em / 1.2 ui-monospace,
      monospace;
    direction: ltr;
    -webkit-user-select: all;
    user-select: all;
  }
  details code {
    display: block;
    font-size: 1em;
  }
  summary {
    padding: 0.25em;
    cursor: pointer;
  }
  .copy {
    background: var(--_paper);
    color: var(--_ink);
  }
  .prize :is(button, summary):focus-visible {
    outline-color: var(--_paper);
  }
`;

export const noticeStyles = css`
  .own {
    margin-bottom: 0.5em;
  }
  .warning {
    padding: 0.3em 0.6em;
    border-radius: calc(var(--_round) / 2);
    background: var(--_wash);
    font-size: 0.92em;
  }
`;

export const boardStyles = css`
  :host {
    max-width: 32em;
  }
  .stack {
    position: relative;
  }
  .panel {
    gap: 0.75em;
    padding: clamp(10px, 4%, 20px);
    border-radius: var(--_round);
    background: var(--_paper);
  }
  table {
    width: 100%;
    border-spacing: 0 2px;
    /* In a page with no doctype, a table inherits neither. */
    color: inherit;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }
  caption {
    padding-bottom: 0.15em;
    color: var(--_bright);
    font-size: 1.2em;
    font-weight: 900;
  }
  th,
  td {
    padding: 0.25em 0.5em;
    font-weight: inherit;
    text-align: start;
  }
  thead th {
    font-size: 0.8em;
  }
  tr > :is(:first-child, :last-child) {
    width: 0;
    white-space: nowrap;
  }
  tr > :first-child {
    border-start-start-radius: calc(var(--_round) / 2);
    border-end-start-radius: calc(var(--_round) / 2);
    text-align: center;
  }
  tr > :last-child {
    border-start-end-radius: calc(var(--_round) / 2);
    border-end-end-radius: calc(var(--_round) / 2);
    text-align: end;
  }
  td {
    font-weight: 800;
  }
  /* A name with a pile of accents stays in its own row. */
  tbody th {
    overflow: hidden;
  }
  tbody tr:nth-child(odd) {
    background: color-mix(in srgb, var(--_ink) 7%, transparent);
  }
  .rank {
    display: inline-block;
    min-width: 1.6em;
    border-radius: 1em;
    line-height: 1.6;
  }
  .rank:is([data-rank='1'], [data-rank='2'], [data-rank='3']) {
    box-shadow: inset 0 0 0 2px var(--_bright);
  }
  .rank[data-rank='1'] {
    background: var(--_bright);
    color: var(--_paper);
  }
  tbody tr[aria-current] {
    border-radius: calc(var(--_round) / 2);
    outline: 2px solid var(--_bright);
    outline-offset: -2px;
    background: color-mix(in srgb, var(--_bright) 20%, transparent);
    font-weight: 800;
  }
  tbody small {
    display: inline-block;
    margin-inline: 0.3em;
    padding: 0 0.5em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--_bright);
    color: var(--_paper);
  }
  .state {
    display: grid;
    justify-items: center;
    gap: 0.5em;
    padding: 0.9em 0.6em;
    border: 1px dashed color-mix(in srgb, var(--_ink) 35%, transparent);
    border-radius: calc(var(--_round) * 0.75);
  }
`;
