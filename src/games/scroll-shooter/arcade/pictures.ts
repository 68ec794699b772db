import { warningSign, type Scene, type SpriteOf } from '../../../engine.js';
import { BACKGROUNDS } from '../art/background.js';
import { SHIELD } from '../art/theme.js';
import type { Options } from '../options.js';
import { BOSS_ART } from './art/bosses.js';
import { ENEMY_ART } from './art/enemies.js';
import { BEAM_ART, DRILL_MISSILE, LANE, SHOT } from './art/fire.js';
import { LOOT_ART, MAGNET_FIELD, POWER_SHIELD } from './art/loot.js';
import { BORDER, THEMES } from './art/themes.js';

export function pictures({ theme }: Scene<Options>['options']): SpriteOf<Options>[] {
  const { player, safe, obstacle, enemy, missile, blast, bigBlast } = THEMES[theme];
  const dangers = [obstacle, ...Object.values(ENEMY_ART), SHOT, BEAM_ART, ...Object.values(BOSS_ART)];
  const signs = [warningSign, LANE, SHIELD, POWER_SHIELD, MAGNET_FIELD, BORDER];
  return [
    player,
    BACKGROUNDS.landscape,
    safe,
    missile,
    DRILL_MISSILE,
    blast,
    bigBlast,
    ...dangers,
    ...Object.values(LOOT_ART),
    enemy,
    ...signs,
  ];
}
