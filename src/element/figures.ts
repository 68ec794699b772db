import type { Best } from './best.js';
import { Controller, type GameContext, type PageWindow } from './context.js';
import type { Wording } from './wording.js';

/** A name of `data-game`. */
type Figure =
  'score' | 'best' | 'level' | 'lives-left' | 'seconds' | 'seconds-left' | 'outcome' | 'player-name';

/** The run's figures as text, for the HUD and for the page's own `data-game` nodes. */
export class Figures extends Controller {
  readonly #wording: Wording;
  readonly #best: Best;

  constructor(game: GameContext, wording: Wording, best: Best) {
    super(game);
    this.#wording = wording;
    this.#best = best;
  }

  protected connect(view: PageWindow, signal: AbortSignal): void {
    const observer = new view.MutationObserver(() => this.hostUpdated());
    observer.observe(this.game.host, { subtree: true, childList: true, attributeFilter: ['data-game'] });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  hostUpdated(): void {
    for (const element of this.game.host.querySelectorAll('[data-game]')) {
      const text = this.text(element.getAttribute('data-game')?.trim().toLowerCase() as Figure);
      if (text !== undefined) writeText(element, text);
    }
  }

  /** Empty where the game has no such figure, and `undefined` for an unknown name. */
  text(figure: Figure): string | undefined {
    const { world } = this.game.session.run;
    const { secondsLeft } = world;
    const value = {
      score: world.score,
      best: this.#best.value,
      level: world.level,
      'lives-left': world.livesLeft,
      seconds: Math.floor(world.seconds),
      'seconds-left': secondsLeft && Math.ceil(secondsLeft),
      outcome: world.outcome,
      'player-name': this.game.options.values.playerName,
    }[figure];
    return typeof value === 'number' ? this.#wording.number(value) : value === null ? '' : value;
  }
}

/** Reuses the text node that is there, inside any `<b>` around it: React and Lit parents hold on to theirs. */
function writeText(element: Element, text: string): void {
  const nodes = [...element.childNodes].filter((node): node is Text => node.nodeType === node.TEXT_NODE);
  const child = element.firstElementChild;
  if (child?.textContent && child.textContent === element.textContent?.trim()) return writeText(child, text);
  if (nodes.length === 0) element.append(text);
  nodes.forEach((node, i) => {
    const data = i === 0 ? text : '';
    if (node.data !== data) node.data = data;
  });
}
