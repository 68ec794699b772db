import type { SpriteOf } from '../../engine.js';
import { ground, hills, mountains, pit, rock, sign, sky } from './art/landscape.js';
import { bomb, chassis, drill, missile, saucer, wheel } from './art/machines.js';
import { deepGround, portraitSky } from './art/portrait-landscape.js';
import type { Options } from './options.js';

/** What every mode draws. */
export const SHARED_PICTURES = [
  ...[chassis, wheel, missile, pit, rock, sign],
  ...[sky, portraitSky, mountains, hills, ground, deepGround],
];
const PICTURES = [...SHARED_PICTURES, saucer, bomb, drill];

export function pictures(): readonly SpriteOf<Options>[] {
  return PICTURES;
}
