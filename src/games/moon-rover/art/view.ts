import type { View } from '../../../engine.js';

/**
 * It ends 260 px ahead of the buggy's foremost place: more than the `LANDING_ROOM` that the rules leave before a
 * crater that they dig. On the left it cuts only ground that the buggy cannot reach.
 */
export const portraitView: View = { x: 20, y: -284, width: 640, height: 1024 };
