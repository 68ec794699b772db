import { html, nothing, render, type TemplateResult } from 'lit';
import type { Game } from './game.js';
import { noticeStyles, sharedStyles } from './styles.js';

const PARTS = 'prize,code,form,input,message,warning,button,copy-button,save-button,retry-button,name-button';

/** A board that has something to say on its game's screens. */
export interface Speaker {
  /** The board with the highest speaks for all of a game's. */
  priority: number;
  /** `null` when there is nothing to say. */
  content(): TemplateResult | null;
}

const notices = new WeakMap<Game, Notice>();

/** What a game's title and end screen show for its boards. A notice of the page's own stays, above it. */
export class Notice {
  readonly root: ShadowRoot;
  readonly #speakers = new Set<Speaker>();
  #pagesOwn: Game['notice'] = null;

  private constructor(private readonly game: Game) {
    const box = document.createElement('div');
    box.setAttribute('exportparts', PARTS);
    this.root = box.attachShadow({ mode: 'open' });
    this.root.adoptedStyleSheets = [sharedStyles, noticeStyles].flatMap(({ styleSheet }) => styleSheet ?? []);
  }

  static join(game: Game, speaker: Speaker, signal: AbortSignal): Notice {
    const notice = notices.get(game) ?? new Notice(game);
    notices.set(game, notice);
    notice.#speakers.add(speaker);
    signal.addEventListener('abort', () => {
      notice.#speakers.delete(speaker);
      notice.update();
    });
    return notice;
  }

  update(): void {
    const { game, root } = this;
    const [speaker] = [...this.#speakers].sort((a, b) => b.priority - a.priority);
    const content = speaker?.content() ?? null;
    if (game.notice !== root.host) this.#pagesOwn = game.notice;
    const own = this.#pagesOwn ? html`<div class="own">${this.#pagesOwn}</div>` : nothing;
    render(content ? html`${own}${content}` : nothing, root);
    game.notice = content ? root.host : this.#pagesOwn;
  }
}
