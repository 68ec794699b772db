/** Template typings for Vue 3. Importing this registers nothing. */
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type {} from './all.js';
import type { GameName, OptionTableOf } from './catalogue.js';
import type { GameEvents } from './element/events.js';
import type { TagProps } from './element/tag-props.js';

type Listeners = {
  [Type in keyof GameEvents as `on${Capitalize<Type>}`]?: (event: GameEvents[Type]) => void;
};

export type GameComponent<Name extends GameName> = new () => HTMLElementTagNameMap[Name] & {
  $props: HTMLAttributes & PublicProps & TagProps<OptionTableOf<Name>> & Listeners;
  $emit: EmitFn<{ [Type in keyof GameEvents]: (event: GameEvents[Type]) => void }>;
};

type GameTags = { [Name in GameName]: GameComponent<Name> };

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into Vue's own interface
  interface GlobalComponents extends GameTags {}
}
