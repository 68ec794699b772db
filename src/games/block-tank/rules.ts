import { defineRules } from '../../engine-rules.js';
import { fieldOf } from './layout.js';
import { options } from './options.js';
import { TankWorld } from './world.js';

export const rules = defineRules({
  tag: 'block-tank',
  field: fieldOf('landscape'),
  portraitField: fieldOf('portrait'),
  World: TankWorld,
  options,
  result: 'level',
});
