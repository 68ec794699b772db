import type { OptionInput, OptionTable } from '../core/options.js';
import type { GameElement } from './game-element.js';

type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : Name;

type Attributes<Options> = { [Name in keyof Options as KebabCase<Name>]: Options[Name] };

/** What a framework's template may set on a game: each option by either name, and the object properties. */
export type TagProps<Table extends OptionTable> = OptionInput<Table> &
  Attributes<OptionInput<Table>> & {
    [Name in 'keys' | 'labels' | 'sounds' | 'pilot']?: GameElement[Name] | null | undefined;
  };
