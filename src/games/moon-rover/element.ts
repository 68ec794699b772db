import { html, type TemplateResult } from 'lit/html.js';
import { elementFor } from '../../element/element-for.js';
import { css } from '../../element/styles/css.js';
import { lives } from '../../element/templates/hud-items.js';
import type { Parts } from '../../element/templates/parts.js';
import { checkpointLetter, FIELD } from './course.js';
import { translations } from './labels.js';
import { rules, type RoverWorld } from './rules.js';
import { sounds } from './sounds.js';
import { createView } from './view.js';

const styles = css`
  .stage {
    --_accent: var(--game-accent, #6ff0d0);
    --_background: var(--game-background, #141830);
    --_foreground: var(--game-foreground, #f4f1fa);
    --_radius: var(--game-radius, 10px);
  }
  h2 {
    letter-spacing: 0.04em;
    text-transform: uppercase;
    text-shadow: 0 0.08em #3a4079;
  }
  .overlay.start {
    align-items: start;
  }
  .start h2 {
    font-size: clamp(1.4em, 6cqw, 2.6em);
  }
  .pad {
    grid-template: 0 68px 0 / 66px 0 66px;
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
`;

function gauge({ wording }: Parts, { checkpoint, progress }: RoverWorld): TemplateResult {
  return html`<b class="gauge">
    ${checkpointLetter(checkpoint)}<progress
      aria-label=${wording.text('progress')}
      value=${progress}
    ></progress
    >${checkpointLetter(checkpoint + 1)}
  </b>`;
}

/** Drive a buggy over the moon: jump craters, and shoot rocks and saucers. */
export class MoonRover extends elementFor({
  rules,
  size: FIELD,
  createView,
  sounds,
  translations,
  styles,
  hud: [lives, gauge],
  result: 'score',
  steering: 'sideways',
  buttons: ['action', 'up'],
}) {}
