import { css } from './css.js';

/** The box, the field and the HUD. */
export const layoutStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    /* A percentage in the width lets grid and flex parents shrink it. */
    width: min(var(--_width) * 1px, 100%);
    max-width: 100%;
    min-width: 0;
    margin-inline: auto;
  }
  /* Asks a shrink-to-fit parent for the natural width, and insists on none. */
  :host::after {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, calc(var(--_width) * 1px));
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  .stage {
    --_tint: color-mix(in srgb, var(--_foreground) 12%, transparent);
    position: relative;
    display: grid;
    grid-template: 'field' minmax(0, 1fr) 'hud' 'touch' / minmax(0, 1fr);
    flex: auto;
    height: 100%;
    min-height: 0;
    max-height: inherit;
    overflow: hidden;
    z-index: 0;
    container-type: inline-size;
    /* Square unless the page asks: clipping a canvas to round corners costs a quarter more without a GPU. */
    border-radius: var(--game-radius);
    background: var(--_background);
    color: var(--_foreground);
    font: 500 max(1rem, 16px) / 1.3 var(--_font);
    text-align: start;
    white-space: normal;
    -webkit-tap-highlight-color: transparent;
  }
  .stage:focus,
  .stage:has(.dialog:focus) {
    /* A middle tone, which shows on a light page and on a dark one. */
    outline: 3px solid color-mix(in srgb, var(--_accent) 55%, var(--_background));
  }
  .live .field {
    touch-action: none;
  }
  .field {
    grid-area: field;

    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    aspect-ratio: var(--_width) / var(--_height);
    container-type: size;
  }
  .field > * {
    grid-area: 1 / 1;
    /* Painted last. Otherwise the focus ring and the HUD form a clear layer that is blended over every frame. */
    position: relative;
  }
  canvas {
    /* The fraction makes up for the field's height, which layout has rounded down. */
    width: min(100cqw, 100cqh * var(--_width) / var(--_height) + 0.1px);
    aspect-ratio: var(--_width) / var(--_height);
  }
  .badge,
  .banner,
  .waiting b {
    padding: 0.3em 1em;
    border-radius: var(--_radius);
    background: var(--_background);
    color: var(--_accent);
    font-weight: 800;
    pointer-events: none;
  }
  .badge {
    place-self: start end;
    margin: 8px;
    font-size: 0.8em;
  }
  .banner {
    align-self: start;
    margin-top: 4cqh;
    font-size: clamp(1em, 4.5cqw, 2em);
    animation: banner 1.8s both;
  }
  @keyframes banner {
    0%,
    100% {
      opacity: 0;
      scale: 1.4;
    }
    12%,
    85% {
      opacity: 1;
      scale: 1;
    }
  }
  .hud {
    grid-area: hud;
    display: flex;
    align-items: center;
    gap: clamp(8px, 3cqw, 24px);
    min-height: 48px;
    padding-inline: clamp(8px, 2.5cqw, 18px) 2px;
  }
  .score {
    display: flex;
    align-items: center;
    gap: inherit;
  }
  .score ::slotted(*) {
    margin: 0;
  }
  .figure {
    display: grid;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
    white-space: nowrap;
  }
  small {
    font-size: 0.69em;
    font-weight: 600;
  }
  .figure b {
    font-size: clamp(1em, 4cqw, 1.3em);
    font-weight: 800;
  }
  .figure.score {
    gap: 0;
    color: var(--_accent);
  }
  .gauge {
    display: flex;
    flex: 1;
    max-width: 16em;
    align-items: center;
    gap: 0.3em;
    min-width: 3.5em;
  }
  progress {
    flex: auto;
    width: 0;
    height: 8px;
    border: 1px solid;
    appearance: none;
    background: none;
    color: inherit;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--_accent);
  }
  ::-moz-progress-bar {
    background: var(--_accent);
  }
  .lettering {
    position: relative;
  }
  .lettering svg {
    height: 1.5em;
    max-width: 100%;
    margin-block: -0.25em;
    vertical-align: middle;
    fill: currentColor;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    font-size: 0.9em;
  }
  .tools {
    display: flex;
    margin-inline-start: auto;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: 44px;
    min-height: 44px;
    padding: 0;
    border: 0;
    border-radius: calc(var(--_radius) * 0.75);
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 700;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:focus {
    outline: 2px solid var(--_foreground);
    outline-offset: 1px;
  }
  .tools :focus {
    outline-offset: -3px;
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  .icon {
    flex: none;
    width: 1.4em;
    height: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  @container (width < 420px) {
    .hud .best {
      display: none;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
    }
  }
  @media (forced-colors: active) {
    button,
    .dialog,
    .pad,
    kbd {
      border: 1px solid;
    }
  }
`;
