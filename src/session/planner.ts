import type { Orientation } from '../core/common-options.js';
import { hasMode } from '../core/modes.js';
import type { OptionValue } from '../core/options.js';
import type { Rules } from '../core/rules.js';
import { newSeed } from '../replay/new-seed.js';
import { RecordedRun } from '../replay/recorded-run.js';
import { Attempt } from './attempt.js';
import type { Ghost } from './ghost.js';
import type { OptionStore } from './option-store.js';

/** The seed and the rule options of one run. A rule option that is left out is at its default. */
export interface NextRun {
  seed: string;
  options?: Readonly<Record<string, OptionValue>>;
}

/** Why a run does not take `nextRun`: a pilot plays, in slow mode, against a ghost, or on a shared link's course. */
export type PracticeReason = 'pilot' | 'slow' | 'ghost' | 'link';

/** That of a recorded run. */
export interface Course {
  seed: string;
  orientation: Orientation;
  /** `null` in a game without ghosts. */
  newGhost: (() => Ghost) | null;
}

interface Circumstances {
  isUpright(): boolean;
  hasPilot(): boolean;
}

/** Decides what the next run is: on a recorded run's course, on `nextRun`, or by the page's options. */
export class Planner {
  nextRun: NextRun | null = null;
  findCourse: (() => Course | null) | undefined;
  /** Drawn ahead, so that the title shows the field that will be played. */
  #seed = newSeed();

  constructor(
    private readonly rules: Rules,
    private readonly options: OptionStore,
    private readonly circumstances: Circumstances,
  ) {}

  /** The mode that is asked for, whose code may not be here yet. */
  get wantedMode(): string {
    const given = this.#given;
    return String((given ? given.options?.mode : this.options.values.mode) ?? 'classic');
  }

  get mode(): string {
    return hasMode(this.rules, this.wantedMode) ? this.wantedMode : 'classic';
  }

  get orientation(): Orientation {
    const { orientation } = this.options.values;
    if (orientation !== 'auto') return orientation;
    return this.circumstances.isUpright() ? 'portrait' : 'landscape';
  }

  get practiceReason(): PracticeReason | null {
    if (this.circumstances.hasPilot()) return 'pilot';
    if (this.options.slow) return 'slow';
    const course = this.findCourse?.();
    return course ? (course.newGhost ? 'ghost' : 'link') : null;
  }

  plan(): Attempt {
    const { rules, mode } = this;
    const [course, given] = [this.findCourse?.(), this.#given];
    const seed = (course ?? given)?.seed ?? this.options.values.seed ?? this.#seed;
    const named = course?.orientation ?? given?.options?.orientation;
    const isNamed = rules.portraitField && named && named !== 'auto';
    const orientation = isNamed ? (named as Orientation) : this.orientation;
    const options = { ...(given ? given.options : this.options.valuesIn(mode)), mode, orientation };

    const attempt = new Attempt(new RecordedRun(rules, { seed, options }), orientation);
    attempt.isPinned = given !== null;
    attempt.ghost = course?.newGhost?.() ?? null;
    return attempt;
  }

  /** Plans the run that is about to begin, and uses up what served for it alone. */
  take(): Attempt {
    const attempt = this.plan();
    this.#seed = newSeed();
    if (attempt.isPinned) this.nextRun = null;
    return attempt;
  }

  get #given(): NextRun | null {
    return this.nextRun && !this.practiceReason ? this.nextRun : null;
  }
}
