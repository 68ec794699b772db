import type { SpriteOf } from '../../engine.js';
import { bubble, bullet, missile, raiders, ship, warning } from './art/craft.js';
import { night } from './art/scenery.js';
import { star } from './art/sky.js';
import type { Options } from './options.js';

const PICTURES = [
  ship,
  bubble,
  missile,
  ...Object.values(raiders),
  bullet,
  warning,
  star,
  ...Object.values(night),
];

export function pictures(): readonly SpriteOf<Options>[] {
  return PICTURES;
}
