/**
 * What only some pages use: ghosts, sharing, picture children and `label-*` attributes. Nothing else imports this
 * folder, so a single game's script can leave it out until a page asks for it.
 */
import { Race } from '../../session/race.js';
import type { Context } from '../controllers/controller.js';
import type { Parts } from '../parts.js';
import { Gallery } from './gallery.js';
import { MapAttributes } from './map-attributes.js';
import { Sharing } from './sharing.js';

export function addExtras(context: Context, parts: Parts): void {
  parts.sharing = new Sharing(context, parts.labeller, new Race(context.session));
  new Gallery(context, parts.display);
  new MapAttributes(context, Object.values(parts.maps));
}
