import type { Size } from './box.js';
import type { Input } from './buttons.js';
import { commonOptions, orientationRule, type CommonTable } from './common-options.js';
import { demand, demandKnownKeys } from './definition-error.js';
import { findOption, isRule, UNITS, type NoOptions, type Option, type OptionTable } from './options.js';
import type { Pilot } from './pilot.js';
import { readOption } from './read-option.js';
import type { SnapshotOf } from './snapshot.js';
import { World, type WorldSetup } from './world.js';

/** The half of a game that needs no browser. */
export interface RulesDefinition<State extends World, Table extends OptionTable> {
  /** The element's name, and the game's name in replays and storage. */
  tag: string;
  /** Its size in field pixels, which is also the canvas's natural size in CSS pixels. */
  field: Size;
  /** The field's size under `orientation="portrait"`, which is then a rule. The world reads it from `this.field`. */
  portraitField?: Size | undefined;
  World: new (setup: WorldSetup<NoInfer<Table>>) => State;
  /** The game's own attributes, beside those of every game. */
  options?: Table;
  /** 1 unless given. It goes up with every change of play. */
  revision?: number;
  /** The figure that `best` keeps: the score, unless given. */
  result?: 'score' | 'level';
  pilot?: Pilot<SnapshotOf<NoInfer<State>>> | undefined;
}

/** Any game's rules, as the engine handles them. */
export interface Rules {
  tag: string;
  field: Size;
  portraitField?: Size | undefined;
  World: new (setup: never) => World;
  options: OptionTable;
  revision: number;
  result: 'score' | 'level';
  pilot?: ((snapshot: never) => Input) | undefined;
}

/** One game's rules, with its types. */
export interface RulesOf<State extends World, Table extends OptionTable> extends Rules {
  World: new (setup: WorldSetup<Table>) => State;
  options: CommonTable & Table;
  pilot?: Pilot<SnapshotOf<State>> | undefined;
}

export const RULES_KEYS = [
  'tag',
  'field',
  'portraitField',
  'World',
  'options',
  'revision',
  'result',
  'pilot',
];

/** Checks a game's rules and fills in the defaults. `defineGame` does this too. */
export function defineRules<State extends World, Table extends OptionTable = NoOptions>(
  definition: RulesDefinition<State, Table>,
): RulesOf<State, Table> {
  demandKnownKeys(definition, RULES_KEYS, definition?.tag);
  return completeRules(definition);
}

export function completeRules<State extends World, Table extends OptionTable>(
  definition: RulesDefinition<State, Table>,
): RulesOf<State, Table> {
  const {
    tag,
    field,
    portraitField,
    World: Class,
    options,
    revision = 1,
    result = 'score',
    pilot,
  } = { ...definition };
  demand(
    typeof tag === 'string' && /^[a-z][a-z\d]*(-[a-z\d]+)+$/.test(tag),
    tag,
    "give it a `tag` in lower case with a hyphen, such as 'my-game'.",
  );
  demand(isSize(field), tag, 'give it a `field` with a size in pixels, such as { width: 480, height: 600 }.');
  demand(
    !portraitField || isSize(portraitField),
    tag,
    'give `portraitField` a width and a height in pixels.',
  );
  demand(Class?.prototype instanceof World, tag, 'give it a `World`: your class that extends World.');
  demand(
    typeof Class.prototype.advance === 'function',
    tag,
    'give its World a method `advance(input)`, which plays one tick.',
  );
  demand(Number.isInteger(revision) && revision > 0, tag, 'make `revision` a whole number from 1.');
  demand(['score', 'level'].includes(result), tag, "make `result` 'score' or 'level'.");
  demand(!pilot || typeof pilot === 'function', tag, 'make `pilot` a function from a snapshot to an input.');
  for (const [name, option] of Object.entries<Option>(options ?? {})) checkOption(tag, name, option);

  const table = { ...commonOptions, ...options } as CommonTable & Table;
  if (portraitField) table.orientation = orientationRule;
  return { tag, field, portraitField, World: Class, options: table, revision, result, pilot };
}

export function isSize(size: Size | undefined): boolean {
  return [size?.width, size?.height].every((length) => Number.isFinite(length) && Number(length) > 0);
}

function checkOption(tag: string, name: string, option: Option): void {
  demand(
    (findOption(commonOptions, name) ?? option) === option || option === orientationRule,
    tag,
    `every game has the option \`${name}\` already, so give yours another name.`,
  );
  demand(/^[a-z][a-zA-Z\d]*$/.test(name), tag, `write the option \`${name}\` in camel case, as a property.`);
  demand(
    option?.type && (isRule(option) || !['lives', 'duration'].includes(name)),
    tag,
    `make the option \`${name}\` with a helper, such as livesOption(3), durationOption(60) or ruleOption().`,
  );
  if (option.type !== 'number') return;
  demand(UNITS.includes(option.unit), tag, `make the unit of \`${name}\` one of ${UNITS.join(', ')}.`);
  const { value, problem } = readOption(name, option, option.default);
  demand(
    value === option.default && !problem,
    tag,
    `give the option \`${name}\` a default that its unit and its limits allow.`,
  );
}

/** What `defineGame` or `defineRules` returned. */
export type OwnGame<Defined extends Rules = Rules> = Defined | { readonly rules: Defined };

/** The rules of a game of one's own, or `undefined` for any other value, such as a name. */
export function rulesOf(game: unknown): Rules | undefined {
  const rules = ((game as { rules?: unknown } | null)?.rules ?? game) as Partial<Rules> | null;
  return typeof rules?.World === 'function' ? (rules as Rules) : undefined;
}
