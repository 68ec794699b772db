/** JSX typings for React 19. Importing this registers nothing. */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type {} from './all.js';
import type { GameName, OptionTableOf } from './catalogue.js';
import type { GameEvents } from './element/events.js';
import type { TagProps } from './element/tag-props.js';
import type { BoardEvents, GameLeaderboard } from './leaderboard.js';
import type { BoardTagProps } from './leaderboard/tag-props.js';

/** React matches a custom event's name to the letter, so it is `ongameover` and not `onGameOver`. */
type Listeners<Events> = {
  [Type in keyof Events & string as `on${Type}`]?: ((event: Events[Type]) => void) | undefined;
};

export type GameProps<Name extends GameName> = DetailedHTMLProps<
  HTMLAttributes<HTMLElementTagNameMap[Name]>,
  HTMLElementTagNameMap[Name]
> &
  TagProps<OptionTableOf<Name>> &
  Listeners<GameEvents>;

export type BoardProps = DetailedHTMLProps<HTMLAttributes<GameLeaderboard>, GameLeaderboard> &
  BoardTagProps &
  Listeners<BoardEvents>;

type GameTags = { [Name in GameName]: GameProps<Name> };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares JSX as one
  namespace JSX {
    interface IntrinsicElements extends GameTags {
      'game-leaderboard': BoardProps;
    }
  }
}
