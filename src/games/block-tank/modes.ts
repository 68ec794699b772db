import { arcade } from './arcade/mode.js';

/** The modes beside classic. The game's own script leaves them out, and fetches them when a page asks for one. */
export const modes = { arcade };
