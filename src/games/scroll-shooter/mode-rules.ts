import { rules as collect } from './collect/rules.js';

/** The rules of the modes beside classic. */
export const modes = { collect };
