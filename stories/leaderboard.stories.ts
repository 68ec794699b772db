import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import '../src/leaderboard.js';

export default { title: 'Leaderboard', component: 'game-leaderboard' } satisfies Meta;

interface Setup {
  isInside?: boolean;
  isEmpty?: boolean;
  /** Begins on the end screen of a run. */
  isOver?: boolean;
  /** Attributes of the board. */
  board?: Record<string, string>;
  lang?: string;
  style?: string;
}

const NAMES = ['Amélie', 'さくら', 'Priya', 'محمد', 'Olu', 'Kai', 'Jo 🚀'];

/** Storybook is static, so its boards are local ones. `npm run prize` shows one with a server and codes. */
function story({
  isInside,
  isEmpty,
  isOver,
  board: attributes = {},
  lang = 'en',
  style = '',
}: Setup): StoryObj {
  return {
    render(_, { id }) {
      const scores = NAMES.map((name, index) => ({ id: String(index), name, score: 70 - index * 10 }));
      const stored = JSON.stringify({ version: 1, scores: isEmpty ? [] : scores });
      localStorage.setItem(`gem-rush.classic.board:${id}`, stored);

      const game = Object.assign(document.createElement('gem-rush'), { id: `${id}-game`, storageKey: id });
      game.style.margin = '0';
      const board = document.createElement('game-leaderboard');
      board.style.flex = '1 1 280px';
      for (const [name, value] of Object.entries({ for: game.id, ...attributes }))
        board.setAttribute(name, value);
      board.addEventListener('ranked', ({ detail }) => action('ranked')(detail));

      const page = Object.assign(document.createElement('div'), { lang });
      page.style.cssText = `display: flex; flex-wrap: wrap; align-items: start; gap: 16px; ${style}`;
      page.append(game);
      if (isInside) board.slot = 'over-extra';
      (isInside ? game : page).append(board);
      if (isOver) void board.updateComplete.then(() => (game.start(), game.stop()));
      return page;
    },
  };
}

export const BesideTheGame = story({});
export const InTheEndScreen = story({ isInside: true, isOver: true });
export const Empty = story({ isEmpty: true });
export const Phone = story({ isOver: true, style: 'width: 320px' });
export const Japanese = story({ isOver: true, lang: 'ja' });
export const OwnLookAndWords = story({
  isOver: true,
  board: { 'label-title': 'Hall of fame', 'label-your-name': 'Nickname' },
  style: '--game-accent: #0a58ca; --game-background: #f3f5f9; --game-foreground: #1b1b1b; --game-radius: 0px',
});
