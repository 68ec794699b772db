import { warningSign, type SpriteOf } from '../../../engine.js';
import { raiders } from '../art/craft.js';
import type { Options } from '../options.js';
import { pictures as classicPictures } from '../pictures.js';
import { cannon, carrier, core, hangar, turret, wrecks } from './art/carrier.js';
import { beam, charge, comet, crown, lancer, lane, leader, mine, warden } from './art/enemies.js';
import { barrels, gauge, loot, shield } from './art/rewards.js';
import type { Breed } from './enemy.js';

const newcomers = { mine, lancer, comet, warden, carrier, turret, cannon, hangar, core };

export const enemies: Record<Breed, SpriteOf<Options>> = { leader, ...raiders, ...newcomers };

const PICTURES = [
  leader,
  ...classicPictures(),
  ...Object.values(newcomers),
  ...Object.values(loot),
  ...Object.values(wrecks),
  ...[beam, crown, lane, charge, warningSign, shield, gauge, barrels],
];

export function pictures(): readonly SpriteOf<Options>[] {
  return PICTURES;
}
