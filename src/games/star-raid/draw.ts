import { shield, TURN, type Scene } from '../../engine.js';
import { bullet, DART_HEADINGS, missile, raiders, ship, warning } from './art/craft.js';
import { ICE } from './art/palette.js';
import { farRidge, nearRidge, sky, star } from './art/sky.js';
import type { Options } from './options.js';
import { FIELD, type Raider } from './raider.js';
import type { RaidWorld } from './world.js';

const SHIELD = shield(40, ICE);
const STARS = 21;
/** The formation that the title shows in the empty opening field. */
const TITLE_RAIDERS = [
  ['dart', 690, 300],
  ['dart', 735, 262],
  ['dart', 735, 338],
  ['moth', 150, 90],
  ['moth', 210, 70],
  ['gunship', 700, 430],
] as const;

export function backdrop(world: RaidWorld, { painter, calm }: Scene<Options>): void {
  const flown = calm ? 0 : world.flown + painter.lag * world.options.speed;
  const span = FIELD.width + star.width;
  painter.place(sky, 0, 0);
  for (let i = 0; i < STARS; i++) {
    const depth = i % 3;
    const x = FIELD.width - ((i * 317 + flown * (18 + depth * depth * 45)) % span);
    painter.place(star, x, 12 + ((i * i * 53) % 430), depth);
  }
  painter.drawBand(farRidge, flown * 28, FIELD.height - farRidge.height - 20);
  painter.drawBand(nearRidge, flown * 85, FIELD.height - nearRidge.height);
}

export function draw(world: RaidWorld, { painter, phase }: Scene<Options>): void {
  const { player } = world;
  if (phase === 'ready') for (const [breed, x, y] of TITLE_RAIDERS) painter.draw(raiders[breed], x, y);
  painter.drawOnEach(world.missiles, missile);
  for (const raider of world.raiders) {
    painter.drawOn(raider, raiders[raider.breed], frameOf(raider, world.tick));
    if (raider.mode === 'peeling') painter.drawOn(raider, warning);
  }
  const tilt = player.vy < 0 ? 2 : player.vy > 0 ? 4 : 0;
  if (world.outcome !== 'lost') painter.drawOn(player, ship, tilt + ((world.tick >> 3) & 1));
  if (world.safety > 0) painter.drawOn(player, SHIELD, world.safety < 0.6 ? 1 : 0);
  painter.drawOnEach(world.bullets, bullet);
}

function frameOf(raider: Raider, tick: number): number {
  if (raider.breed === 'gunship') return raider.armour - 1;
  if (raider.breed === 'moth') return tick >> 3;
  if (raider.mode !== 'diving') return 0;
  return 1 + (Math.round((Math.atan2(-raider.vy, -raider.vx) / TURN + 1) * DART_HEADINGS) % DART_HEADINGS);
}
