export { BlockTank } from './block-tank.js';
export { GemRush } from './gem-rush.js';
export { MoonRover } from './moon-rover.js';
export { ScrollShooter } from './scroll-shooter.js';
export { StarRaid } from './star-raid.js';
export type * from './types.js';
