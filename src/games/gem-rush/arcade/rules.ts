import { ArcadeWorld } from './world.js';

export const rules = { World: ArcadeWorld, defaults: { duration: 40, gemLifetime: 7 } };
