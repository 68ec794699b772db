import { warningSign, type SpriteOf } from '../../../engine.js';
import { pit, rock } from '../art/landscape.js';
import { bomb, saucer } from '../art/machines.js';
import type { Options } from '../options.js';
import { SHARED_PICTURES } from '../pictures.js';
import { beetle, boulder, charge, chasm, mark, meteor, mine, shell, tank } from './art/enemies.js';
import { beam, lane, mothership } from './art/mothership.js';
import { bubble, gauge, jets, plough, ramp, rewards, safety, shadow } from './art/rewards.js';
import { skies } from './art/skies.js';
import type { Breed } from './breeds.js';
import type { Shot } from './shots.js';

export const sprites: Record<Breed | Shot['breed'], SpriteOf<Options>> = {
  ...{ pit, rock, chasm, mine, beetle, boulder, meteor },
  saucer: { ...saucer, breed: 'saucer' },
  bomb: { ...bomb, breed: 'bomb' },
  ...{ tank, shell, mothership, beam, ...rewards, ramp },
};

const PICTURES = [
  ...new Set([
    ...SHARED_PICTURES,
    ...Object.values(sprites),
    ...skies.flatMap(({ landscape, portrait }) => [landscape, portrait]),
    ...[charge, mark, lane, warningSign, bubble, safety, plough, jets, gauge, shadow],
  ]),
];

export function pictures(): readonly SpriteOf<Options>[] {
  return PICTURES;
}
