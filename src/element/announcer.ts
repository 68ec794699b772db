import type { ReactiveController } from 'lit';
import type { SessionEvent } from '../sim/session-events.js';
import { TICKS_PER_SECOND } from '../sim/time.js';
import { holdsFocus, type GameContext } from './context.js';
import type { Wording } from './wording.js';

const SCORE_INTERVAL_TICKS = 4 * TICKS_PER_SECOND;

/** Puts events into words: for the live region, and for the native alert. */
export class Announcer implements ReactiveController {
  message = '';
  readonly #wording: Wording;
  #spokenScore = 0;
  #spokenAtTick = 0;

  constructor(
    private readonly game: GameContext,
    wording: Wording,
  ) {
    game.host.addController(this);
    this.#wording = wording;
  }

  beginRun(): void {
    this.#spokenScore = 0;
    this.#spokenAtTick = -SCORE_INTERVAL_TICKS;
  }

  hostUpdate(): void {
    const { phase, run } = this.game.session;
    const { score, tick } = run.world;
    if (
      phase !== 'playing' ||
      score === this.#spokenScore ||
      tick < this.#spokenAtTick + SCORE_INTERVAL_TICKS
    )
      return;
    this.#spokenScore = score;
    this.#spokenAtTick = tick;
    this.#say(this.#figure('score', score));
  }

  hear({ type, detail }: SessionEvent): void {
    const wording = this.#wording;
    if (type === 'phasechange' && detail.phase !== 'over') {
      this.#say(wording.text(detail.phase === 'ready' ? 'title' : detail.phase));
    } else if (type === 'level') this.#say(wording.text('levelUp', { level: detail.level }));
    else if (type === 'crash') this.#say(this.#figure('lives', detail.livesLeft));
    else if (type === 'gameover') {
      const { result } = this.game.definition;
      const figures = [this.#figure(result, detail[result] ?? 0), this.#figure('best', detail.best)];
      this.#say([wording.text(detail.outcome), ...figures].join('\n'));
      if (this.game.options.values.endDialog === 'native') this.#alertOncePainted();
    }
  }

  #figure(label: string, value: number): string {
    return `${this.#wording.text(label)} ${this.#wording.number(value)}`;
  }

  /** A demo that plays by itself in a corner of the page keeps quiet. */
  #say(message: string): void {
    const { host, session } = this.game;
    this.message =
      holdsFocus(host) || (session.source === 'player' && session.pauseReason !== 'autostart') ? message : '';
  }

  /** A task that is queued from a frame runs after that frame has been painted. */
  #alertOncePainted(): void {
    const { host, session } = this.game;
    const view = host.ownerDocument.defaultView;
    const alert = (): void => {
      if (session.phase === 'over' && holdsFocus(host) && host.ownerDocument.hasFocus())
        view?.alert(this.message);
    };
    view?.requestAnimationFrame(() => view.setTimeout(alert));
  }
}
