import { defineRules } from '../../engine-rules.js';
import { FIELD } from './course.js';
import { options } from './options.js';
import { RoverWorld } from './world.js';

export const rules = defineRules({ tag: 'moon-rover', field: FIELD, World: RoverWorld, options });
