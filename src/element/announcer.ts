import { FrameLoop } from '../platform/frame-loop.js';
import type { SessionEvent } from '../sim/session-events.js';
import { TICKS_PER_SECOND } from '../sim/time.js';
import { Controller, holdsFocus, type GameContext, type PageWindow } from './context.js';
import type { Wording } from './wording.js';

const SCORE_INTERVAL_TICKS = 4 * TICKS_PER_SECOND;
/** The crash is on the screen by this frame. */
const FRAMES_BEFORE_ALERT = 3;

/** Puts events into words: for the live region, and for the native alert. */
export class Announcer extends Controller {
  message = '';
  readonly #wording: Wording;
  readonly #alertLoop = new FrameLoop(() => this.#countDownToAlert());
  #framesToAlert = 0;
  #spokenScore = 0;
  #spokenAtTick = 0;

  constructor(game: GameContext, wording: Wording) {
    super(game);
    this.#wording = wording;
  }

  protected connect(_: PageWindow, signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#alertLoop.stop());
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
      this.#framesToAlert = FRAMES_BEFORE_ALERT;
      if (this.view && this.game.options.values.endDialog === 'native') this.#alertLoop.start(this.view);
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

  #countDownToAlert(): boolean {
    if (--this.#framesToAlert > 0) return true;
    const { host, session } = this.game;
    if (session.phase === 'over' && holdsFocus(host) && host.ownerDocument.hasFocus())
      this.view?.alert(this.message);
    return false;
  }
}
