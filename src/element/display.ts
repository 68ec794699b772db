import { Effects } from '../platform/effects.js';
import { Images } from '../platform/images.js';
import { Painter } from '../platform/painter.js';
import { watchSurface } from '../platform/surface.js';
import { attributeName } from '../sim/options.js';
import type { World } from '../sim/world.js';
import { Controller, type GameContext, type PageWindow } from './context.js';
import type { Scene, View } from './definition.js';
import type { Soundtrack } from './soundtrack.js';
import type { Wording } from './wording.js';

/** How far to the side an effect at the field's edge is heard. */
const WIDEST_PAN = 0.5;

/** The canvas, and the game's view of the current run on it. */
export class Display extends Controller {
  readonly effects = new Effects();
  readonly #images = new Images(
    () => {
      this.#painter.forgetBitmaps();
      this.game.host.requestUpdate();
    },
    (name, url) =>
      this.game.report('image', `${attributeName(name)}="${url}" did not load, so the built-in art is used.`),
  );
  readonly #painter = new Painter((name) => this.#images.get(name));
  readonly #scene: Scene<never>;
  #world: World | null = null;
  #worldView: View | null = null;
  #attach: (() => void) | null = null;

  constructor(game: GameContext, wording: Wording, soundtrack: Soundtrack) {
    super(game);
    this.#scene = {
      painter: this.#painter,
      effects: this.effects,
      options: game.options.values as never,
      phase: 'ready',
      calm: false,
      playSound: (name, pan): void => soundtrack.play(name, pan),
      formatPoints: (points): string => wording.text('points', { points }),
    };
  }

  protected connect(view: PageWindow, signal: AbortSignal): void {
    const reducedMotion = view.matchMedia('(prefers-reduced-motion:reduce)');
    const readMotion = (): boolean => (this.#scene.calm = this.effects.calm = reducedMotion.matches);
    reducedMotion.addEventListener('change', readMotion, { signal });
    readMotion();

    // On the first connection the canvas has yet to be rendered.
    this.#attach = (): void => {
      const canvas = this.find<HTMLCanvasElement>('canvas');
      if (!canvas || signal.aborted) return;
      this.#attach = null;
      watchSurface(canvas, this.game.definition.size, this.#painter, view, signal, () => this.#paint());
    };
    this.#attach();
  }

  hostUpdated(): void {
    this.#attach?.();
    // During play the next frame is about to paint.
    if (this.game.session.phase !== 'playing') this.#paint();
  }

  setImage(name: string, url: string | null): void {
    // Server rendering has no document to load it in.
    const owner = this.game.host.ownerDocument as Document | undefined;
    if (owner) this.#images.set(name, url, owner);
  }

  /** Makes a view for the current run, unless it has one. */
  follow(): View {
    const { session, definition } = this.game;
    const { world } = session.run;
    if (this.#worldView && world === this.#world) return this.#worldView;
    const view = definition.createView(world, this.#scene);
    world.onCue = (name, x, y, points): void => {
      this.#scene.playSound(name, ((2 * x) / definition.size.width - 1) * WIDEST_PAN);
      view.cue(name, x, y, points);
    };
    this.effects.clear();
    this.#painter.lag = this.#painter.shake = 0;
    this.#world = world;
    return (this.#worldView = view);
  }

  /** Draws one frame, `lag` seconds away from the latest tick and `seconds` after the frame before. */
  frame(seconds: number, lag: number): void {
    this.#painter.lag = lag;
    this.effects.advance(seconds, this.#painter);
    this.#paint();
  }

  #paint(): void {
    if (!this.#painter.context) return;
    this.#scene.phase = this.game.session.phase;
    this.follow().draw();
    this.effects.draw(this.#painter);
  }
}
