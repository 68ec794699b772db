import { hasMode } from '../../core/modes.js';
import type { KeywordOption } from '../../core/options.js';
import type { ProblemCode } from '../../session/events.js';
import type { Session } from '../../session/session.js';
import type { Subscriber } from '../../session/subscribers.js';

/** Raises each fault of the page's markup once, however often that is read again. */
export class MarkupProblems implements Subscriber {
  /** The markup has changed since it was last searched. */
  isStale = false;
  #known: readonly string[] = [];
  #hasAskedForModes = false;

  constructor(
    private readonly session: Session,
    private readonly code: ProblemCode,
    private readonly search: () => readonly string[],
  ) {
    session.subscribe(this);
  }

  /** A single game's script knows the names of its other modes only once it has their code. */
  noteUnknownName(): void {
    const { gate, rules } = this.session;
    const { loadMode, options } = rules;
    const absent = (options.mode as KeywordOption).words.filter((mode) => !hasMode(rules, mode));
    if (!loadMode || this.#hasAskedForModes || absent.length === 0) return;
    this.#hasAskedForModes = true;
    // No mode was asked for, so their absence is no problem of its own.
    gate.hold('names', () => Promise.allSettled(absent.map((mode) => loadMode(mode))));
  }

  /** Not before now, since a name may be that of a mode whose code is on the way. */
  settled(): void {
    if (!this.isStale || this.session.gate.loading) return;
    this.isStale = false;
    const found = this.search();
    for (const problem of found) if (!this.#known.includes(problem)) this.session.report(this.code, problem);
    this.#known = found;
  }
}
