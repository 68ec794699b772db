import { CollectWorld } from './world.js';

export const rules = {
  World: CollectWorld,
  defaults: { duration: 45, effects: 'soft', lives: 5, hitbox: 0.5, obstacleRate: 0.14, obstacleRamp: 0.04 },
};
