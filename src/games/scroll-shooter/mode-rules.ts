import { rules as arcade } from './arcade/rules.js';
import { rules as collect } from './collect/rules.js';

/** The rules of the modes beside classic. */
export const modes = { arcade, collect };
