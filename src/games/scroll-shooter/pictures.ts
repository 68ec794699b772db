import type { Scene, SpriteOf } from '../../engine.js';
import { BACKGROUNDS } from './art/background.js';
import { SHIELD } from './art/theme.js';
import { THEMES } from './art/themes.js';
import type { Options } from './options.js';

export function pictures({ theme }: Scene<Options>['options']): SpriteOf<Options>[] {
  const { player, safe, obstacle, enemy, missile, blast, bigBlast } = THEMES[theme];
  return [player, BACKGROUNDS.landscape, safe, obstacle, enemy, missile, SHIELD, blast, bigBlast];
}
