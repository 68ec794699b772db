/**
 * The vocabulary of option tables. A table is the one source of a game's attributes: accessors, parsing,
 * `createGame`, typings, the manifest, Storybook's controls and the reference all come from it. An entry's
 * doc comment is its description, which keeps that text out of the bundles.
 */

/**
 * How a number may be typed. A `rate` above 1 is a percentage and a bare 1 is ambiguous; a `share` is the
 * same but reaches 1; a `factor` takes `x` or `%`; `seconds` take `s`; a `count` is whole.
 */
export type Unit = 'count' | 'factor' | 'rate' | 'share' | 'seconds';

export interface NumberOption {
  type: 'number';
  unit: Unit;
  default: number;
  min: number;
  max: number;
  /** Rule options change play and go into replays. This says when a change takes effect. */
  rule?: 'at-once' | 'next-run';
}

export interface KeywordOption<Word extends string = string> {
  type: 'keyword';
  default: Word;
  words: readonly Word[];
}

export interface FlagOption {
  type: 'flag';
  default: boolean;
}

/** A `seed` is kept to the letter; `text` and an `image` URL lose the white space around them. */
export interface TextOption {
  type: 'seed' | 'text' | 'image';
  default: string | null;
}

export type Option = NumberOption | KeywordOption | FlagOption | TextOption;
export type OptionValue = Option['default'];
export type OptionTable = Readonly<Record<string, Option>>;

export type OptionValues<Table extends OptionTable> = {
  -readonly [Name in keyof Table]: Table[Name]['default'];
};

/** Options as a page may write them: typed, as text, or left out. */
export type OptionInput<Table extends OptionTable> = {
  -readonly [Name in keyof Table]?:
    | Table[Name]['default']
    | (Table[Name] extends KeywordOption ? never : string)
    | (Table[Name] extends TextOption ? number : never)
    | null
    | undefined;
};

export type RuleValues = Record<string, number>;

export interface RuleOption extends NumberOption {
  rule: 'at-once' | 'next-run';
}

export type RulesOf<Table extends OptionTable> = {
  -readonly [Name in keyof Table as Table[Name] extends RuleOption ? Name : never]: number;
};

export function rule(
  unit: Unit,
  fallback: number,
  min: number,
  max: number,
  applies: RuleOption['rule'] = 'at-once',
): RuleOption {
  return { type: 'number', unit, default: fallback, min, max, rule: applies };
}

/** The first word is the default. */
export function keyword<const Word extends string>(...words: [Word, ...Word[]]): KeywordOption<Word> {
  return { type: 'keyword', default: words[0], words };
}

export function lives(fallback: number): RuleOption {
  return rule('count', fallback, 1, 99, 'next-run');
}

export const FLAG: FlagOption = { type: 'flag', default: false };
export const TEXT: TextOption = { type: 'text', default: null };
export const IMAGE: TextOption = { type: 'image', default: null };

export function attributeName(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** Own entries only, so that a name such as `constructor` is unknown. */
export function findOption(table: OptionTable, name: string): Option | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

export function isRule(option: Option | undefined): option is RuleOption {
  return option !== undefined && 'rule' in option;
}

/** The table's rule options, in its order, from `values` or else at their defaults. */
export function ruleValues(table: OptionTable, values: Readonly<Record<string, unknown>>): RuleValues {
  const rules: RuleValues = {};
  for (const [name, option] of Object.entries(table)) {
    if (isRule(option)) rules[name] = (values[name] as number | undefined) ?? option.default;
  }
  return rules;
}
