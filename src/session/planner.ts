import type { Orientation } from '../core/common-options.js';
import { hasMode } from '../core/modes.js';
import type { OptionValue } from '../core/options.js';
import { messageOf } from '../core/quote.js';
import type { Rules } from '../core/rules.js';
import { checkRecording } from '../replay/check-recording.js';
import { decodeReplay, type Recording, type Refusal } from '../replay/format.js';
import { newSeed } from '../replay/new-seed.js';
import { RecordedRun } from '../replay/recorded-run.js';
import { Attempt } from './attempt.js';
import { Ghost } from './ghost.js';
import { mismatchOf } from './mismatch.js';
import type { OptionStore } from './option-store.js';

/** The seed and the rule options of one run. A rule option that is left out is at its default. */
export interface NextRun {
  seed: string;
  options?: Readonly<Record<string, OptionValue>>;
}

/** Why a run does not take `nextRun`: a pilot plays, in slow mode, against a ghost, or on a shared link's course. */
export type PracticeReason = 'pilot' | 'slow' | 'ghost' | 'link';

interface Circumstances {
  isUpright(): boolean;
  hasPilot(): boolean;
}

/** Decides what the next run is: on a shared link's course, on a ghost's, on `nextRun`, or by the page's options. */
export class Planner {
  nextRun: NextRun | null = null;
  /** The run that a shared link holds. */
  link: Recording | null = null;
  /** The option `ghost` as it was read, or what is wrong with it. */
  #ghost: Recording | string | null = null;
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
    if (!this.#course) return null;
    return this.#racesGhost ? 'ghost' : 'link';
  }

  /** Whether the link's course can be played by the page's own options. */
  get followsLink(): boolean {
    return this.link !== null && !this.#mismatchOf(this.link);
  }

  /** Why the option `ghost` is not raced, if it is set and is not. */
  get ghostProblem(): string | undefined {
    const ghost = this.#ghost;
    const cause = typeof ghost === 'string' ? ghost : ghost && this.#mismatchOf(ghost)?.concat('.');
    return cause ? `The ghost is not raced: ${cause}` : undefined;
  }

  readGhost(): void {
    const { ghost } = this.options.values;
    try {
      this.#ghost = ghost ? decodeReplay(ghost) : null;
      if (this.#ghost) checkRecording(this.#ghost, this.rules);
    } catch (refusal) {
      this.#ghost = messageOf(refusal);
    }
  }

  /** Says why the link's run cannot be shown, unless it can or is for another of the games on the page, `tags`. */
  readLink(link: string, tags: readonly string[]): Refusal | undefined {
    try {
      const recording = decodeReplay(link);
      if (recording.game !== this.rules.tag && tags.includes(recording.game)) return undefined;
      checkRecording(recording, this.rules);
      this.link = recording;
      return undefined;
    } catch (refusal) {
      return refusal as Refusal;
    }
  }

  plan(): Attempt {
    const { rules, mode } = this;
    const [course, given] = [this.#course, this.#given];
    const seed = (course ?? given)?.seed ?? this.options.values.seed ?? this.#seed;
    const named = course ? (course.options.orientation ?? 'landscape') : given?.options?.orientation;
    const isNamed = rules.portraitField && named && named !== 'auto';
    const orientation = isNamed ? (named as Orientation) : this.orientation;
    const options = { ...(given ? given.options : this.options.valuesIn(mode)), mode, orientation };

    const attempt = new Attempt(new RecordedRun(rules, { seed, options }), orientation);
    attempt.isPinned = given !== null;
    if (course && this.#racesGhost) attempt.ghost = new Ghost(course, rules);
    return attempt;
  }

  /** Plans the run that is about to begin, and uses up what served for it alone. */
  take(): Attempt {
    const attempt = this.plan();
    this.#seed = newSeed();
    if (attempt.isPinned) this.nextRun = null;
    return attempt;
  }

  get #racesGhost(): boolean {
    return Object.hasOwn(this.rules.options, 'ghost');
  }

  get #course(): Recording | null {
    if (this.followsLink) return this.link;
    return this.ghostProblem ? null : (this.#ghost as Recording | null);
  }

  get #given(): NextRun | null {
    return this.nextRun && !this.practiceReason ? this.nextRun : null;
  }

  #mismatchOf(recording: Recording): string | undefined {
    return mismatchOf(recording, this.rules, { ...this.options.values, speed: this.options.fullSpeed });
  }
}
