import { rules as arcade } from './arcade/rules.js';

/** The rules of the modes beside classic. */
export const modes = { arcade };
