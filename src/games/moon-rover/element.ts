import { css, defineGame, type HudReading, type Look } from '../../engine.js';
import { portraitView } from './art/view.js';
import { checkpointLetter } from './course.js';
import { backdrop, draw } from './draw.js';
import { labels } from './labels.js';
import { modes } from './modes.js';
import { reactions } from './reactions.js';
import { rules } from './rules.js';
import { sounds } from './sounds.js';
import type { RoverWorld } from './world.js';

const look: Partial<Look> = {
  accent: '#6ff0d0',
  background: '#141830',
  foreground: '#f4f1fa',
  radius: '10px',
  styles: css`
    h2 {
      letter-spacing: 0.04em;
      text-transform: uppercase;
      text-shadow: 0 0.08em #3a4079;
    }
    .overlay.start {
      align-items: start;
    }
    /* On a tall field the ground is bare, and near a thumb. */
    @container (aspect-ratio < 0.8) {
      .start .dialog {
        margin-top: auto;
      }
    }
    .start h2 {
      font-size: clamp(1.4em, 6cqw, 2.6em);
    }
  `,
};

function progress({ checkpoint, progress: share }: RoverWorld): HudReading {
  return {
    label: 'progress',
    share,
    from: checkpointLetter(checkpoint),
    to: checkpointLetter(checkpoint + 1),
  };
}

/** Drive a buggy over the moon: jump craters, and shoot rocks and saucers. */
export class MoonRover extends defineGame(
  {
    ...rules,
    modes,
    backdrop,
    draw,
    portraitView,
    reactions,
    sounds,
    labels,
    look,
    hud: ['lives', progress],
    controls: { steering: 'sideways', buttons: ['action', 'up'], gesture: 'halves' },
  },
  { register: false },
) {}
