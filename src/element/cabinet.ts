import type { TemplateResult } from 'lit';
import { OptionStore } from '../sim/option-store.js';
import type { Run } from '../sim/run.js';
import type { SessionEvent } from '../sim/session-events.js';
import { Session } from '../sim/session.js';
import { TICKS_PER_SECOND } from '../sim/time.js';
import { Announcer } from './announcer.js';
import { Best } from './best.js';
import { Clock } from './clock.js';
import type { GameContext } from './context.js';
import { Controls } from './controls.js';
import type { GameDefinition } from './definition.js';
import { Display } from './display.js';
import { Figures } from './figures.js';
import { Focus } from './focus.js';
import { Keys } from './keys.js';
import { Menu } from './menu.js';
import { Pad } from './pad.js';
import { Problems } from './problems.js';
import type { RenderedElement } from './rendered-element.js';
import { Soundtrack } from './soundtrack.js';
import type { Parts } from './templates/parts.js';
import { stage } from './templates/stage.js';
import { Touch } from './touch.js';
import { Wording } from './wording.js';

const BANNER_TICKS = 1.8 * TICKS_PER_SECOND;

/** The wiring behind one element: it builds the session and the controllers, and passes news between them. */
export class Cabinet implements Parts {
  readonly game: GameContext;
  readonly problems: Problems;
  readonly wording: Wording;
  readonly best: Best;
  readonly figures: Figures;
  readonly menu: Menu;
  readonly controls: Controls;
  readonly keys: Keys;
  readonly touch: Touch;
  readonly soundtrack: Soundtrack;
  readonly focus: Focus;
  readonly announcer: Announcer;
  readonly #display: Display;
  readonly #clock: Clock;
  #run: Run | null = null;
  #bannerEndTick = 0;

  constructor(host: RenderedElement, definition: GameDefinition) {
    const options = new OptionStore(definition.rules.options, (name) => this.#optionChanged(name));
    const report: GameContext['report'] = (code, message) => this.problems.add(code, message);
    const session = new Session(definition.rules, options, {
      mayStart: () => this.#dispatch({ type: 'beforestart', detail: null }),
      changed: () => this.#sessionChanged(),
      readInput: () => this.controls.input.read(),
      finished: (world, source) => this.best.finishRun(world, source),
      deliver: (event) => this.#dispatch(event),
      report,
    });
    const game = (this.game = { host, definition, options, session, report });

    // Controllers are updated in this order: the clock may start a run, which focus must then follow.
    this.problems = new Problems(game);
    this.wording = new Wording(game);
    this.best = new Best(game);
    this.figures = new Figures(game, this.wording, this.best);
    this.menu = new Menu(game);
    this.controls = new Controls(game);
    this.keys = new Keys(game, this.controls, this.menu);
    this.touch = new Touch(game, this.controls, this.wording);
    new Pad(game, this.controls, this.menu);
    this.soundtrack = new Soundtrack(game);
    this.#display = new Display(game, this.wording, this.soundtrack);
    this.#clock = new Clock(game, this.#display, this.soundtrack);
    this.focus = new Focus(game, this.menu);
    this.announcer = new Announcer(game, this.wording);
  }

  render(): TemplateResult {
    const { tick, level } = this.game.session.run.world;
    return stage(this, tick < this.#bannerEndTick ? level : null);
  }

  #optionChanged(name: string): void {
    const { host, definition, options, session } = this.game;
    if (definition.rules.options[name]?.type === 'image')
      this.#display.setImage(name, options.values[name] as string | null);
    host.requestUpdate();
    session.optionChanged(name);
  }

  #sessionChanged(): void {
    const { host, session } = this.game;
    if (session.isRunning && session.run !== this.#run) {
      this.#run = session.run;
      this.#bannerEndTick = 0;
      this.best.beginRun();
      this.soundtrack.beginRun();
      this.announcer.beginRun();
      this.#display.follow();
    }
    this.menu.closeHelp();
    this.controls.phaseChanged();
    this.#clock.phaseChanged();
    host.setAttribute('phase', session.phase);
    host.requestUpdate();
  }

  /** Says whether the event went uncancelled. */
  #dispatch(event: SessionEvent): boolean {
    const { host, session } = this.game;
    const { type, detail } = event;
    if (type === 'level') this.#bannerEndTick = session.run.world.tick + BANNER_TICKS;
    this.announcer.hear(event);
    // A listener may want to focus something in the end screen's slot, which must be showing by then.
    if (type === 'gameover') host.performUpdate();
    else host.requestUpdate();
    return host.dispatchEvent(
      new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: type === 'beforestart' }),
    );
  }
}
