import type { Scene } from '../../element/definition.js';
import { centreX } from '../../sim/body.js';
import { TILE } from './field.js';
import { nextStop } from './route.js';
import type { ShooterWorld } from './rules.js';

const BEEP_TICKS = 12;
/** The beeps start this many pixels before the turn is due, to leave the player time to react. */
const WARNING_PIXELS = 45;

/** Which way the player must steer: -1, 1, or 0 while straight on is clear. */
export function clearSide(world: ShooterWorld): number {
  const { x, y, width, height } = world.player;
  const obstacles = world.others().filter(({ kind }) => kind === 'obstacle');
  const stretched = { x, y: y - WARNING_PIXELS, width, height: height + WARNING_PIXELS };
  const offset = nextStop(stretched, obstacles, centreX(stretched)) - centreX(stretched);
  return Math.abs(offset) > TILE / 8 ? Math.sign(offset) : 0;
}

/** Returns a function to call every frame. Left is also the lower note, for a player with one speaker. */
export function audioCues(world: ShooterWorld, scene: Scene): () => void {
  let nextTick = 0;
  return () => {
    if (world.tick < nextTick) return;
    nextTick = world.tick + BEEP_TICKS;
    const side = clearSide(world);
    if (side) scene.playSound(side < 0 ? 'left' : 'right', side);
  };
}
