import type { SpriteOf } from '../../engine.js';
import {
  brackets,
  bullet,
  curtains,
  displays,
  hunter,
  missile,
  player,
  sight,
  turret,
  wall,
} from './art/blocks.js';
import type { Options } from './options.js';

export function pictures(): SpriteOf<Options>[] {
  const wholeField = [...Object.values(curtains), ...Object.values(displays)];
  return [player, turret, hunter, missile, bullet, wall, sight, brackets, ...wholeField];
}
