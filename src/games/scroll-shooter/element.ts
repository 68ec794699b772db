import { elementFor } from '../../element/element-for.js';
import { css } from '../../element/styles/css.js';
import { level, lives } from '../../element/templates/hud-items.js';
import { FIELD } from './field.js';
import { translations } from './labels.js';
import { rules } from './rules.js';
import { sounds } from './sounds.js';
import { createView } from './view.js';

const styles = css`
  .stage {
    --_accent: var(--game-accent, #ffd23e);
    --_background: var(--game-background, #0d0b26);
    --_foreground: var(--game-foreground, #f1f2ff);
    --_radius: var(--game-radius, 14px);
  }
  h2,
  .banner {
    font-style: italic;
    text-transform: uppercase;
    text-shadow: 0.05em 0.06em #c2274b;
  }
`;

/** Dodge and shoot over a scrolling field of tiles. */
export class ScrollShooter extends elementFor({
  rules,
  size: FIELD,
  createView,
  sounds,
  translations,
  styles,
  hud: [level, lives],
  result: 'score',
  steering: 'eight-way',
  buttons: ['action'],
  choices: ['audioCues'],
}) {}
