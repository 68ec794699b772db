// Written by `npm run entries`.
import { pilot as pilotOfScrollShooter } from './scroll-shooter/pilot.js';
import { rules as rulesOfScrollShooter } from './scroll-shooter/rules.js';
import { pilot as pilotOfBlockTank } from './block-tank/pilot.js';
import { rules as rulesOfBlockTank } from './block-tank/rules.js';
import { pilot as pilotOfStarRaid } from './star-raid/pilot.js';
import { rules as rulesOfStarRaid } from './star-raid/rules.js';
import { pilot as pilotOfGemRush } from './gem-rush/pilot.js';
import { rules as rulesOfGemRush } from './gem-rush/rules.js';
import { pilot as pilotOfMoonRover } from './moon-rover/pilot.js';
import { rules as rulesOfMoonRover } from './moon-rover/rules.js';

export const catalogue = {
  'scroll-shooter': { ...rulesOfScrollShooter, pilot: pilotOfScrollShooter },
  'block-tank': { ...rulesOfBlockTank, pilot: pilotOfBlockTank },
  'star-raid': { ...rulesOfStarRaid, pilot: pilotOfStarRaid },
  'gem-rush': { ...rulesOfGemRush, pilot: pilotOfGemRush },
  'moon-rover': { ...rulesOfMoonRover, pilot: pilotOfMoonRover },
};
