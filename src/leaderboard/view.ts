import type { Standings } from './standings.js';
import type { Wording } from './wording.js';

/** What the templates show, and what their controls do. */
export interface View {
  standings: Standings;
  wording: Wording;
  /** The figure that the board ranks by. */
  result: 'score' | 'level';
  /** For a player whose name is not known yet. */
  suggestedName: string;
  /** Tries again whatever has failed. */
  retry(): void;
}
