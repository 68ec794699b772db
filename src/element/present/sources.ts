import type { Session } from '../../session/session.js';
import type { Announcer } from '../controllers/announcer.js';
import type { Banner } from '../controllers/banner.js';
import type { Keyboard } from '../controllers/keyboard.js';
import type { Labeller } from '../controllers/labeller.js';
import type { TouchPad } from '../controllers/touch-pad.js';
import type { Game } from '../definition.js';

/** What the templates' data is read from. The functions of this folder change none of it. */
export interface Sources {
  game: Game;
  session: Session;
  labeller: Labeller;
  keyboard: Keyboard;
  touchPad: TouchPad;
  announcer: Announcer;
  banner: Banner;
}
