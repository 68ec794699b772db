/** Template typings for Svelte 5. Importing this registers nothing. */
import type { HTMLAttributes } from 'svelte/elements';
import type {} from './all.js';
import type { GameName, OptionTableOf } from './catalogue.js';
import type { GameEvents } from './element/events.js';
import type { TagProps } from './element/tag-props.js';

/** Both `ongameover` and the older `on:gameover`. */
type Listeners = {
  [Type in keyof GameEvents as `on${'' | ':'}${Type}`]?:
    ((event: GameEvents[Type]) => void) | null | undefined;
};

export type GameAttributes<Name extends GameName> = HTMLAttributes<HTMLElementTagNameMap[Name]> &
  TagProps<OptionTableOf<Name>> &
  Listeners;

type GameTags = { [Name in GameName]: GameAttributes<Name> };

declare module 'svelte/elements' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into Svelte's own interface
  interface SvelteHTMLElements extends GameTags {}
}
