import { defineRules } from '../../engine-rules.js';
import { options } from './options.js';
import { FIELD, GemWorld } from './world.js';

export const rules = defineRules({ tag: 'gem-rush', field: FIELD, World: GemWorld, options });
