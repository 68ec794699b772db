/** The DOM-free half of every built-in game, and the types that follow from it. */
import type { OptionInput } from './core/options.js';
import { quote } from './core/quote.js';
import { rulesOf, type OwnGame, type Rules } from './core/rules.js';
import type { SnapshotOf } from './core/snapshot.js';
import { catalogue } from './games/rules.js';

export { catalogue };
export type GameName = keyof typeof catalogue;
export type OptionTableOf<Name extends GameName> = (typeof catalogue)[Name]['options'];
export type GameOptions<Name extends GameName> = OptionInput<OptionTableOf<Name>>;
export type GameSnapshot<Name extends GameName> = Name extends GameName
  ? SnapshotOf<InstanceType<(typeof catalogue)[Name]['World']>>
  : never;

/** The rules of a built-in game or of one's own. Throws a `RangeError` for anything else. */
export function findGame(game: GameName | OwnGame): Rules {
  const rules = rulesOf(game) ?? Object.values(catalogue).find(({ tag }) => tag === game);
  if (rules) return rules;
  const names = Object.keys(catalogue).join(', ');
  throw new RangeError(
    `There is no game ${quote(game)}: expected one of ${names}, or what defineGame returned.`,
  );
}
