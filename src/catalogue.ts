/** The DOM-free half of every game, by name. */
import { pilot as tankPilot } from './games/block-tank/pilot.js';
import { rules as tankRules } from './games/block-tank/rules.js';
import { pilot as gemPilot } from './games/gem-rush/pilot.js';
import { rules as gemRules } from './games/gem-rush/rules.js';
import { pilot as roverPilot } from './games/moon-rover/pilot.js';
import { rules as roverRules } from './games/moon-rover/rules.js';
import { pilot as shooterPilot } from './games/scroll-shooter/pilot.js';
import { rules as shooterRules } from './games/scroll-shooter/rules.js';
import { pilot as raidPilot } from './games/star-raid/pilot.js';
import { rules as raidRules } from './games/star-raid/rules.js';
import type { OptionInput } from './sim/options.js';

export const catalogue = {
  'scroll-shooter': { rules: shooterRules, pilot: shooterPilot },
  'block-tank': { rules: tankRules, pilot: tankPilot },
  'star-raid': { rules: raidRules, pilot: raidPilot },
  'gem-rush': { rules: gemRules, pilot: gemPilot },
  'moon-rover': { rules: roverRules, pilot: roverPilot },
};

export type GameName = keyof typeof catalogue;
export type OptionTableOf<Name extends GameName> = (typeof catalogue)[Name]['rules']['options'];
export type GameOptions<Name extends GameName> = OptionInput<OptionTableOf<Name>>;
