import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import manifest from '../dist/custom-elements.json';
import type { GameElement } from '../src/all.js';
import { createPilot, type GameName } from '../src/headless.js';

type Args = Record<string, unknown>;
export type Story = StoryObj<Args>;

interface Setup {
  /** Light-DOM content, for slots. */
  content?: string;
  style?: string;
  lang?: string;
  copies?: number;
  prepare?(game: GameElement): void;
}

const CONTROLS: Record<string, string> = { number: 'number', keyword: 'inline-radio', flag: 'boolean' };

function describe(tag: string) {
  return manifest.modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag)!;
}

function createGame(tag: GameName, args: Args, setup: Setup): GameElement {
  const { attributes, events } = describe(tag);
  const game = document.createElement(tag);
  for (const { name } of attributes) {
    if (args[name] !== undefined && args[name] !== false)
      game.setAttribute(name, args[name] === true ? '' : String(args[name]));
  }
  for (const { name } of events)
    game.addEventListener(name, (event) => action(name)((event as CustomEvent).detail));
  if (setup.style) game.style.cssText = setup.style;
  if (setup.lang) game.lang = setup.lang;
  game.innerHTML = setup.content ?? '';
  setup.prepare?.(game);
  return game;
}

/** A control for every attribute and an action for every event, from the manifest. */
export function gameMeta(tag: GameName): Meta<Args> {
  const { attributes, members, events, slots, cssParts, cssProperties } = describe(tag);
  const fields = members.filter(({ kind }) => kind === 'field');
  const described = [...fields, ...events, ...slots, ...cssParts, ...cssProperties].map(({ name }) => [
    name,
    { control: false },
  ]);
  const controlled = attributes.map(({ name, control: { type, unit, min, max, words } }) => [
    name,
    {
      control: { type: CONTROLS[type] ?? 'text', min, max, step: unit === 'count' ? 1 : 0.05 },
      options: words,
    },
  ]);
  return {
    component: tag,
    argTypes: Object.fromEntries([...described, ...controlled]),
    render(args, { parameters: { setup = {} } }) {
      if (!setup.copies) return createGame(tag, args, setup);
      const row = document.createElement('div');
      row.style.cssText =
        'display: grid; grid-template-columns: repeat(auto-fit, minmax(280px, 1fr)); gap: 16px';
      row.append(...Array.from({ length: setup.copies }, () => createGame(tag, args, setup)));
      return row;
    },
  };
}

export function story(args: Args = {}, setup: Setup = {}): Story {
  return { args, parameters: { setup } };
}

/** The built-in pilot plays, and begins again when a run ends. */
export function piloted(args: Args = {}, setup: Setup = {}): Story {
  const prepare = (game: GameElement): void => {
    game.pilot = createPilot(game.localName as GameName);
    game.addEventListener('gameover', () => game.start());
  };
  return story({ autostart: true, muted: true, ...args }, { ...setup, prepare });
}

const SCORE_SLOT = '<p slot="score">You have <b data-game="score">0</b> points</p>';

/** The variants that every game has. */
export const variants = {
  help: () =>
    story(
      {},
      { prepare: (game) => void game.updateComplete.then(() => requestAnimationFrame(() => openHelp(game))) },
    ),
  paused: () => story({}, { prepare: (game) => (game.start(), game.pause()) }),
  over: () => story({ 'player-name': 'Player one' }, { prepare: (game) => (game.start(), game.stop()) }),
  phone: () => story({ 'touch-controls': 'always' }, { style: 'width: 320px' }),
  language: (lang: string) => story({}, { lang }),
  several: () => piloted({}, { copies: 4 }),
  slots: () =>
    story(
      {},
      {
        style:
          '--game-accent: #0a58ca; --game-background: #fff; --game-foreground: #1b1b1b; --game-radius: 0px',
        content: `${SCORE_SLOT}<h2 slot="start">Your own title</h2><h2 slot="over">Your own ending</h2>`,
      },
    ),
};

function openHelp(game: GameElement): void {
  game.shadowRoot?.querySelector<HTMLElement>('[data-game-action=help]')?.click();
}
