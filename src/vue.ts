/** Template typings for Vue 3. Importing this registers nothing. */
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type {} from './all.js';
import type { GameName, OptionTableOf } from './catalogue.js';
import type { GameEvents } from './element/events.js';
import type { TagProps } from './element/tag-props.js';
import type { KeyAction } from './input/key-map.js';
import type { BoardEvents, GameLeaderboard } from './leaderboard.js';
import type { BoardTagProps } from './leaderboard/tag-props.js';

type Listeners<Events> = {
  [Type in keyof Events & string as `on${Capitalize<Type>}`]?: (event: Events[Type]) => void;
};

/** Vue's checker sees `label-play-again` as `labelPlayAgain`. */
type MapProps = {
  [Name in `key${Capitalize<KeyAction>}` | `${'label' | 'sound'}${Capitalize<string>}`]?:
    string | null | undefined;
};

export type GameComponent<Name extends GameName> = new () => HTMLElementTagNameMap[Name] & {
  $props: HTMLAttributes & PublicProps & TagProps<OptionTableOf<Name>> & MapProps & Listeners<GameEvents>;
  $emit: EmitFn<{ [Type in keyof GameEvents]: (event: GameEvents[Type]) => void }>;
};

export type BoardComponent = new () => GameLeaderboard & {
  $props: HTMLAttributes & PublicProps & BoardTagProps & Listeners<BoardEvents>;
  $emit: EmitFn<{ [Type in keyof BoardEvents]: (event: BoardEvents[Type]) => void }>;
};

type GameTags = { [Name in GameName]: GameComponent<Name> };

declare module 'vue' {
  interface GlobalComponents extends GameTags {
    'game-leaderboard': BoardComponent;
  }
}
