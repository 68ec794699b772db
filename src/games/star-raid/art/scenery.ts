import { farWall, haze, nearWall, portraitSky } from './portrait-sky.js';
import { farRidge, nearRidge, sky } from './sky.js';

/** The sky and the ground, in both orientations. */
export const night = { sky, portraitSky, haze, farRidge, nearRidge, farWall, nearWall };

export type Scenery = typeof night;
