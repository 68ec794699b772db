/** Template typings for Svelte 5. Importing this registers nothing. */
import type { HTMLAttributes } from 'svelte/elements';
import type {} from './all.js';
import type { GameName, OptionTableOf } from './catalogue.js';
import type { GameEvents } from './element/events.js';
import type { TagProps } from './element/tag-props.js';
import type { BoardEvents, GameLeaderboard } from './leaderboard.js';
import type { BoardTagProps } from './leaderboard/tag-props.js';

/** Both `ongameover` and the older `on:gameover`. */
type Listeners<Events> = {
  [Type in keyof Events & string as `on${'' | ':'}${Type}`]?:
    ((event: Events[Type]) => void) | null | undefined;
};

export type GameAttributes<Name extends GameName> = HTMLAttributes<HTMLElementTagNameMap[Name]> &
  TagProps<OptionTableOf<Name>> &
  Listeners<GameEvents>;

export type BoardAttributes = HTMLAttributes<GameLeaderboard> & BoardTagProps & Listeners<BoardEvents>;

type GameTags = { [Name in GameName]: GameAttributes<Name> };

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends GameTags {
    'game-leaderboard': BoardAttributes;
  }
}
