import { ocean } from './ocean.js';
import { sky } from './sky.js';
import { space } from './space.js';

export const THEMES = { space, ocean, sky };
