import { gzipSync } from 'node:zlib';
import { TAGS } from '../../../scripts/lib/entries.js';
import { format } from '../figures.js';
import { PEERS, scenes, scriptOf } from '../subjects.js';

const kilobytes = (code) => format(gzipSync(code).length / 1000, 1);
const sizeOf = (name) => kilobytes(scriptOf(name));
const forEachGame = (file) => [`\`${file('<tag>')}.js\``, TAGS.map((tag) => sizeOf(file(tag))).join(', ')];
const single = (name) => [`\`${name}.js\``, sizeOf(name)];

export const measure = () => [
  ['File', 'kB gzipped', 'Holds'],
  [...forEachGame((tag) => tag), 'One game in classic'],
  [...single('all'), 'All five in classic, and the extras'],
  [...forEachGame((tag) => `modes/${tag}`), "A game's other modes"],
  [...single('extras'), 'Ghosts, sharing, picture children and map attributes'],
  [...single('auto'), 'The loader'],
  [...single('auto/engine'), 'What the games share, which the loader fetches once'],
  [...forEachGame((tag) => `auto/${tag}`), 'A game in classic, for the loader'],
  [...forEachGame((tag) => `auto/${tag}.arcade`), 'What arcade adds to that'],
  [...single('auto/scroll-shooter.collect'), 'What collect adds'],
  [...single('headless'), 'Every game and mode with its pilot, and no DOM'],
  [
    Object.values(PEERS).join(', '),
    Object.keys(PEERS)
      .map((name) => kilobytes(scenes[name]))
      .join(', '),
    'The bare scene, without its images',
  ],
];
