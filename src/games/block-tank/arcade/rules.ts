import { ArcadeWorld } from './world.js';

export const rules = { World: ArcadeWorld, defaults: { lives: 3 } };
