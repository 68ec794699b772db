import { defineRules } from '../../engine-rules.js';
import { FIELD, PORTRAIT_FIELD } from './layout.js';
import { options } from './options.js';
import { GemWorld } from './world.js';

export const rules = defineRules({
  tag: 'gem-rush',
  field: FIELD,
  portraitField: PORTRAIT_FIELD,
  World: GemWorld,
  options,
});
