import { Attendant } from '../session/attendant.js';
import { Session } from '../session/session.js';
import { Announcer } from './controllers/announcer.js';
import { Banner } from './controllers/banner.js';
import { Clicks } from './controllers/clicks.js';
import { Clock } from './controllers/clock.js';
import { Cues } from './controllers/cues.js';
import { Display } from './controllers/display.js';
import { Focus } from './controllers/focus.js';
import { FormFields } from './controllers/form-fields.js';
import { Fullscreen } from './controllers/fullscreen.js';
import { Gamepads } from './controllers/gamepads.js';
import { Keyboard } from './controllers/keyboard.js';
import { Labeller } from './controllers/labeller.js';
import { Mirror } from './controllers/mirror.js';
import { PadPlacement } from './controllers/pad-placement.js';
import { PageMaps } from './controllers/page-maps.js';
import { Pointer } from './controllers/pointer.js';
import { Poster } from './controllers/poster.js';
import { Presence } from './controllers/presence.js';
import { Progress } from './controllers/progress.js';
import { Shape } from './controllers/shape.js';
import { Soundtrack } from './controllers/soundtrack.js';
import { Tabs } from './controllers/tabs.js';
import { TouchPad } from './controllers/touch-pad.js';
import { Viewport } from './controllers/viewport.js';
import type { Game } from './definition.js';
import { addExtras } from './extras/index.js';
import type { Host } from './host.js';
import { holdsFocus, pageAround } from './page.js';
import { LiveContext, type Parts } from './parts.js';

/** Builds one element's session and controllers. Each signs itself up with the host and the session, in any order. */
export function assemble(host: Host, game: Game): Parts {
  const session = new Session(game.rules, pageAround(host));
  const context = { host, game, session };
  session.subscribe({ changed: () => host.requestUpdate() });
  new Attendant(session, () => holdsFocus(host));

  const labeller = new Labeller(context);
  const soundtrack = new Soundtrack(context);
  const keyboard = new Keyboard(context);
  const display = new Display(context);
  new Cues(context, display.effects, soundtrack, labeller);
  new Clock(context, display);
  new Mirror(context, labeller);
  for (const Concern of [Progress, Presence, Viewport, Shape, Fullscreen, Tabs, Clicks, TouchPad, Gamepads])
    new Concern(context);
  new FormFields(context);
  new Poster(context);
  const parts: Parts = Object.assign(new LiveContext(context), {
    display,
    labeller,
    keyboard,
    maps: {
      keys: new PageMaps(context, 'keys', keyboard),
      labels: new PageMaps(context, 'labels', labeller),
      sounds: new PageMaps(context, 'sounds', soundtrack),
    },
    notice: null,
    pad: new PadPlacement(context),
    pointer: new Pointer(context),
    focus: new Focus(context),
    announcer: new Announcer(context, labeller),
    banner: new Banner(context),
  });
  addExtras(context, parts);
  return parts;
}
