import { css } from './css.js';

export const screenStyles = css`
  .overlay {
    grid-area: field;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 1.5cqw;
    /* A screen never changes the element's size. */
    contain: size;
    font-size: clamp(0.82em, 2.6cqw, 1.05em);
  }
  .paused,
  .help {
    background: #0006;
  }
  .help {
    grid-area: 1 / 1 / -1 / -1;
  }
  .waiting {
    cursor: pointer;
  }
  .dialog {
    display: grid;
    gap: clamp(4px, 6cqw - 14px, 20px);
    max-width: min(100%, 28em);
    max-height: 100%;
    padding: clamp(6px, 8cqw - 16px, 30px);
    overflow: auto;
    border-radius: var(--_radius);
    outline: 0;
    background: color-mix(in srgb, var(--_background) 94%, transparent);
    box-shadow:
      0 0 0 1px var(--_tint),
      0 12px 40px #0007;
    text-align: center;
    overflow-wrap: anywhere;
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
    gap: clamp(2px, 3cqw - 7px, 10px);
  }
  h2,
  p,
  dl,
  dd {
    margin: 0;
  }
  h2 {
    color: var(--_accent);
    font-size: clamp(1.4em, 6cqw, 2.1em);
    font-weight: 900;
    line-height: 1.05;
  }
  .start h2 {
    font-size: clamp(1.6em, 8.5cqw, 3.1em);
  }
  .buttons,
  .choices,
  .result {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: clamp(4px, 1.5cqw, 10px);
  }
  .buttons > button {
    flex: auto;
    padding: 0 0.8em;
    background: var(--_tint);
  }
  .buttons > :first-child {
    background: var(--_accent);
    color: var(--_background);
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
    font-size: clamp(1.3em, 6cqw, 2.4em);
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
  @container (width < 320px) {
    .goal {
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
