import { ArcadeWorld } from './world.js';

export const rules = { World: ArcadeWorld, defaults: { lives: 3, hitbox: 0.4, obstacleRate: 0.1 } };
