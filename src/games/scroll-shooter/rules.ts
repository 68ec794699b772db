import { defineRules } from '../../engine-rules.js';
import { FIELD } from './field.js';
import { options } from './options.js';
import { ShooterWorld } from './world.js';

export const rules = defineRules({
  tag: 'scroll-shooter',
  field: FIELD,
  World: ShooterWorld,
  options,
  revision: 2,
});
