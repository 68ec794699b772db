import { elementFor } from '../../element/element-for.js';
import { css } from '../../element/styles/css.js';
import { level, lives } from '../../element/templates/hud-items.js';
import { FIELD } from './grid.js';
import { translations } from './labels.js';
import { lettering } from './lettering.js';
import { rules } from './rules.js';
import { sounds } from './sounds.js';
import { createView } from './view.js';

const styles = css`
  .stage {
    --_accent: var(--game-accent, #d9e6ae);
    --_background: var(--game-background, #222e23);
    --_foreground: var(--game-foreground, #e9f0d4);
    --_radius: var(--game-radius, 6px);
    font-family: var(--game-font, ui-monospace, Menlo, Consolas, monospace);
  }
  .dialog {
    background: var(--_background);
    box-shadow: 0.5em 0.5em #18231a55;
  }
  .lettering {
    position: relative;
  }
  .hud .lettering {
    font-size: 1.2em;
  }
  .lettering svg {
    height: 1.5em;
    max-width: 100%;
    margin-block: -0.25em;
    vertical-align: middle;
    fill: currentColor;
  }
`;

/** A tank game on a handheld's block display. The result is the level reached. */
export class BlockTank extends elementFor({
  rules,
  size: FIELD,
  createView,
  sounds,
  translations,
  styles,
  lettering,
  hud: [level, lives],
  result: 'level',
  steering: 'four-way',
  buttons: ['action'],
}) {}
