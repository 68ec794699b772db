import { elementFor } from '../../element/element-for.js';
import { css } from '../../element/styles/css.js';
import { countdown } from '../../element/templates/hud-items.js';
import { translations } from './labels.js';
import { FIELD, rules } from './rules.js';
import { sounds } from './sounds.js';
import { createView } from './view.js';

const styles = css`
  .stage {
    --_accent: var(--game-accent, #ffc24a);
    --_background: var(--game-background, #34161a);
    --_foreground: var(--game-foreground, #fff3dc);
    --_radius: var(--game-radius, 20px);
  }
  h2 {
    font-family: var(--game-font, Georgia, serif);
    text-shadow: 0 0.07em #b5401f;
  }
  .hud .time b {
    font-size: 1.7em;
    line-height: 1;
  }
  .overlay.start {
    cursor: pointer;
  }
`;

/** Collect as many gems as you can before time runs out. */
export class GemRush extends elementFor({
  rules,
  size: FIELD,
  createView,
  sounds,
  translations,
  styles,
  hud: [countdown],
  result: 'score',
  steering: 'eight-way',
  buttons: ['action'],
  startsOnClick: true,
}) {}
