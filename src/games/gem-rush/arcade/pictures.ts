import { warningSign, type SpriteOf } from '../../../engine.js';
import { fire } from '../art/arena.js';
import { explorer } from '../art/explorer.js';
import type { Options } from '../options.js';
import { boulder, flame, lane, spikes } from './art/hazards.js';
import { nights } from './art/night.js';
import { items, lastCall, pickups, timer } from './art/prizes.js';
import { bubble, chainBar, magnetField, recovery } from './art/signs.js';
import { thief } from './art/thief.js';

const PICTURES = [
  explorer,
  ...Object.values(items),
  thief,
  ...Object.values(pickups),
  spikes,
  boulder,
  flame,
  lane,
  warningSign,
  timer,
  lastCall,
  chainBar,
  bubble,
  recovery,
  magnetField,
  fire,
  ...Object.values(nights),
];

export const pictures = (): readonly SpriteOf<Options>[] => PICTURES;
