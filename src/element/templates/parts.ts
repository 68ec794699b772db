import type { Announcer } from '../announcer.js';
import type { Best } from '../best.js';
import type { GameContext } from '../context.js';
import type { Controls } from '../controls.js';
import type { Figures } from '../figures.js';
import type { Keys } from '../keys.js';
import type { Menu } from '../menu.js';
import type { Touch } from '../touch.js';
import type { Wording } from '../wording.js';

/** What the templates read. They change nothing: buttons name a `data-game-action`, and the menu acts. */
export interface Parts {
  game: GameContext;
  wording: Wording;
  best: Best;
  figures: Figures;
  menu: Menu;
  controls: Controls;
  keys: Keys;
  touch: Touch;
  announcer: Announcer;
}
