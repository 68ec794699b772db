import type { Scene, SpriteOf } from '../../../engine.js';
import { BACKGROUNDS } from '../art/background.js';
import { SHIELD } from '../art/theme.js';
import type { Options } from '../options.js';
import { THEMES } from './art/themes.js';

export function pictures({ theme }: Scene<Options>['options']): SpriteOf<Options>[] {
  const { player, safe, obstacle, items } = THEMES[theme];
  return [player, BACKGROUNDS.landscape, safe, obstacle, ...Object.values(items), SHIELD];
}
