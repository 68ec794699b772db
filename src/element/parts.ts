import type { Focus } from './controllers/focus.js';
import type { PageMaps } from './controllers/page-maps.js';
import type { MapProperty } from './page-objects.js';
import type { Sources } from './present/sources.js';

/** One element's session, and those of its controllers that others speak to. */
export interface Parts extends Sources {
  focus: Focus;
  maps: Record<MapProperty, PageMaps>;
}
