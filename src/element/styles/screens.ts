import { css } from './css.js';

export const screenStyles = css`
  .overlay {
    grid-area: field;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: clamp(4px, 8cqw - 20px, 12px);
    /* A screen never changes the element's size. */
    container-type: size;
    font-size: clamp(0.82em, 2.6cqw, 1.05em);
  }
  .paused,
  .help {
    background: #0006;
  }
  .help,
  .overlay.roomy {
    grid-area: 1 / 1 / -1 / -1;
  }
  .waiting {
    cursor: pointer;
  }
  .dialog {
    --_gap: clamp(4px, 1.5cqmin, 10px);
    --_shade: color-mix(in srgb, var(--_accent) 70%, transparent);
    --_panel: color-mix(in srgb, var(--_background) 94%, transparent);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--_gap);
    max-width: min(100%, 28em);
    max-height: 100%;
    padding: clamp(6px, min(8cqw - 16px, 10cqh - 14px), 30px);
    overflow: auto;
    border-radius: var(--_radius);
    outline: 0;
    /* A phone hides its scroll bars, so an edge with more beyond it glows. The first two layers scroll over the glow. */
    background:
      linear-gradient(var(--_background) 50%, transparent) top / 100% 32px local no-repeat,
      linear-gradient(transparent, var(--_background) 50%) bottom / 100% 32px local no-repeat,
      linear-gradient(var(--_shade), transparent) top / 100% 14px no-repeat,
      linear-gradient(transparent, var(--_shade)) bottom / 100% 14px no-repeat,
      var(--_panel);
    scrollbar-color: var(--_accent) transparent;
    scrollbar-width: thin;
    box-shadow:
      0 0 0 1px var(--_tint),
      0 12px 40px #0007;
    text-align: center;
    overflow-wrap: anywhere;
  }
  /* Browsers break Korean between any two syllables. */
  .dialog:lang(ko) {
    word-break: keep-all;
  }
  /* The crash is seen first, and a thumb that is still tapping presses nothing. */
  .over .dialog {
    animation: reveal 0.2s 0.5s backwards;
  }
  @keyframes reveal {
    from {
      clip-path: inset(50% 0);
    }
    to {
      clip-path: inset(0);
    }
  }
  #content {
    display: grid;
    flex: 100%;
    gap: clamp(2px, min(3cqw - 7px, 4cqh - 6px), 10px);
    margin-bottom: clamp(0px, min(4cqw - 12px, 6cqh - 12px), 10px);
  }
  h2,
  h3,
  p,
  dl,
  dd {
    margin: 0;
  }
  h2 {
    color: var(--_accent);
    font-size: clamp(min(1.4em, 9cqw), min(6cqw, 12cqh), 2.1em);
    font-weight: 900;
    line-height: 1.05;
  }
  .start h2 {
    font-size: clamp(min(1.6em, 10cqw), min(8.5cqw, 14cqh), 3.1em);
  }
  .buttons,
  .notices {
    display: contents;
  }
  .notice,
  .link,
  [name='over-extra'] {
    display: block;
    flex: 100%;
    min-width: 0;
  }
  .notice {
    font-weight: 700;
  }
  .link {
    max-height: 3.9em;
    overflow: auto;
    background: var(--_tint);
    font-size: 0.8em;
    -webkit-user-select: all;
    user-select: all;
  }
  /* Safari zooms in on a field with smaller text. */
  [name='over-extra'] {
    font-size: max(16px, 1em);
  }
  .roomy .dialog {
    /* A focused field stays clear of the main button. */
    scroll-padding-block: 8px 56px;
  }
  .choices,
  .result {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--_gap);
  }
  .buttons > button {
    flex: auto;
    padding: 0 0.8em;
    background: var(--_tint);
  }
  .buttons > :first-child {
    /* The main button stays in view while the rest scrolls. */
    position: sticky;
    inset-block: 0;
    z-index: 1;
    background: var(--_accent);
    color: var(--_background);
  }
  /* At half the width it would cut through the rows that scroll under it. */
  .roomy .buttons > :first-child {
    flex: 100%;
    filter: drop-shadow(0 0 4px var(--_background));
  }
  .buttons > button:hover {
    box-shadow: inset 0 0 0 2px var(--_foreground);
  }
  .choices {
    flex: 100%;
    gap: 0 1em;
    margin-bottom: -4px;
    font-size: 0.92em;
  }
  .result {
    column-gap: 1.6em;
  }
  .result b {
    font-size: clamp(1.3em, min(6cqw, 12cqh), 2.4em);
  }
  .result .figure > small {
    font-size: 0.85em;
  }
  .record {
    padding: 0.2em 0.6em;
    border: 2px solid;
    border-radius: calc(var(--_radius) / 2);
    color: var(--_accent);
    font-weight: 800;
    rotate: -6deg;
  }
  dl {
    display: grid;
    grid-template-columns: auto auto;
    justify-content: center;
    align-items: center;
    gap: 0.3em 1em;
    text-align: start;
  }
  h3 {
    color: var(--_accent);
    font-size: 1em;
    text-align: start;
  }
  .help .dialog {
    padding-block: min(3cqh, 16px);
  }
  /* A long legend takes more columns, and not more scrolling. */
  .dialog:has(li:nth-child(5)) {
    max-width: min(100%, 46em);
  }
  .legend {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5em, 1fr));
    gap: 0.2em 0.5em;
    margin: 0;
    padding: 0;
    text-align: start;
  }
  .dialog:has(li:nth-child(5)) h2 {
    font-size: 1.4em;
  }
  @container (width > 34em) {
    .dialog:has(li:nth-child(5)) dl {
      grid-template-columns: repeat(4, auto);
    }
    .legend {
      display: flex;
      flex-wrap: wrap;
      column-gap: 1.2em;
    }
  }
  .legend li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    line-height: 1.1;
  }
  .legend canvas {
    flex: none;
    width: 2.4em;
    height: 2.4em;
    border-radius: 20%;
    background: color-mix(in srgb, var(--_foreground) 28%, transparent);
    object-fit: contain;
  }
  .legend,
  .kind,
  .footnote {
    font-size: 0.9em;
  }
  .kind {
    font-style: italic;
  }
  @container (width < 304px) or (height < 215px) {
    .goal,
    .extra {
      display: none;
    }
  }
  dt {
    font-weight: 700;
  }
  kbd {
    display: inline-flex;
    padding: 0.1em 0.5em;
    border-radius: calc(var(--_radius) / 3);
    background: var(--_tint);
    font: inherit;
    direction: ltr;
  }
`;
