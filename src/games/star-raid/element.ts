import { elementFor } from '../../element/element-for.js';
import { css } from '../../element/styles/css.js';
import { countdown, lives } from '../../element/templates/hud-items.js';
import { translations } from './labels.js';
import { FIELD } from './raider.js';
import { rules } from './rules.js';
import { sounds } from './sounds.js';
import { createView } from './view.js';

const styles = css`
  .stage {
    --_accent: var(--game-accent, #f0b95a);
    --_background: var(--game-background, #070b14);
    --_foreground: var(--game-foreground, #f3ecd8);
    --_radius: var(--game-radius, 2px);
  }
  .dialog {
    box-shadow: 0 0 0 1px #3d5878;
  }
  .won .dialog {
    box-shadow:
      0 0 0 1px var(--_accent),
      0 0 0 4px var(--_background),
      0 0 0 5px var(--_accent),
      0 0 60px #f0b95a66;
  }
  .lost h2 {
    color: var(--_foreground);
  }
  h2,
  .banner {
    font-weight: 300;
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }
`;

/** A side-scrolling space shooter in line art. Survive until the clock runs out. */
export class StarRaid extends elementFor({
  rules,
  size: FIELD,
  createView,
  sounds,
  translations,
  styles,
  hud: [lives, countdown],
  result: 'score',
  steering: 'eight-way',
  buttons: ['action'],
}) {}
