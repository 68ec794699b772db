import type { Session } from '../../session/session.js';
import type { Announcer } from '../controllers/announcer.js';
import type { Banner } from '../controllers/banner.js';
import type { Display } from '../controllers/display.js';
import type { Keyboard } from '../controllers/keyboard.js';
import type { Labeller } from '../controllers/labeller.js';
import type { PadPlacement } from '../controllers/pad-placement.js';
import type { Pointer } from '../controllers/pointer.js';
import type { Game } from '../definition.js';

/** What sharing adds to a screen. */
export interface Offer {
  notice: string | null;
  /** For the player to copy by hand. */
  link?: string | undefined;
  /** Each one's label, by its action. */
  buttons: Readonly<Record<string, string>>;
}

/** What the templates' data is read from. The functions of this folder change none of it. */
export interface Sources {
  host: Element;
  game: Game;
  session: Session;
  labeller: Labeller;
  display: Display;
  keyboard: Keyboard;
  pad: PadPlacement;
  pointer: Pointer;
  announcer: Announcer;
  banner: Banner;
  sharing?: { readonly offer: Offer };
  /** The page's own, for the title and the end screen. */
  notice: string | Node | null;
}
