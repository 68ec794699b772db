import { defineRules } from '../../engine-rules.js';
import { FIELD } from './raider.js';
import { options } from './options.js';
import { RaidWorld } from './world.js';

export const rules = defineRules({ tag: 'star-raid', field: FIELD, World: RaidWorld, options });
