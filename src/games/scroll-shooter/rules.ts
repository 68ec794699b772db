import { defineRules } from '../../engine-rules.js';
import { FIELD, PORTRAIT_FIELD } from './field.js';
import { options } from './options.js';
import { ShooterWorld } from './world.js';

export const rules = defineRules({
  tag: 'scroll-shooter',
  field: FIELD,
  portraitField: PORTRAIT_FIELD,
  World: ShooterWorld,
  options,
  revision: 2,
});
