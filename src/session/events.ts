import type { Source } from '../core/input-source.js';
import type { Outcome } from '../core/world.js';
import type { Phase } from './phases.js';

export type ProblemCode = 'option' | 'image' | 'sound' | 'storage' | 'pilot' | 'replay';

/** The `detail` of each event, by its name. */
export interface EventDetails {
  /** Points were won. `cause` and `breed` are the kind and the breed of what scored, or `null`. */
  score: { score: number; points: number; cause: string | null; breed: string | null; source: Source };
  /** The player was hit. `cause` is the other body's kind. */
  crash: { score: number; cause: string; livesLeft: number; source: Source };
  /** Difficulty stepped up. The first level is 1. */
  level: { level: number; source: Source };
  /** Once per run, after its last `crash`. */
  gameover: {
    score: number;
    best: number;
    level: number | null;
    outcome: Outcome;
    seconds: number;
    seed: string;
    replay: string | null;
    source: Source;
  };
  /** Before every new run, however it was asked for. Cancel it to keep the run from starting. */
  beforestart: null;
  /** The phase changed. */
  phasechange: { phase: Phase; previous: Phase };
  /** Something that the page gave could not be used. Play goes on with the default. */
  problem: { code: ProblemCode; message: string };
}

export type SessionEvent = {
  [Type in keyof EventDetails]: { type: Type; detail: EventDetails[Type] };
}[keyof EventDetails];
