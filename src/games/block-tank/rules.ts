import { defineRules } from '../../engine-rules.js';
import { FIELD } from './grid.js';
import { options } from './options.js';
import { TankWorld } from './world.js';

export const rules = defineRules({
  tag: 'block-tank',
  field: FIELD,
  World: TankWorld,
  options,
  result: 'level',
});
