import type { SpriteOf } from '../../engine.js';
import { arenas, fire } from './art/arena.js';
import { explorer } from './art/explorer.js';
import { gem, timer } from './art/gems.js';
import type { Options } from './options.js';

const PICTURES = [explorer, gem, timer, fire, arenas.landscape, arenas.portrait];

export const pictures = (): readonly SpriteOf<Options>[] => PICTURES;
