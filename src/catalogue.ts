/** The DOM-free half of every built-in game, and the types that follow from it. */
import type { OptionInput } from './core/options.js';
import type { SnapshotOf } from './core/snapshot.js';
import { catalogue } from './games/rules.js';

export { catalogue };
export type GameName = keyof typeof catalogue;
export type OptionTableOf<Name extends GameName> = (typeof catalogue)[Name]['options'];
export type GameOptions<Name extends GameName> = OptionInput<OptionTableOf<Name>>;
export type GameSnapshot<Name extends GameName> = Name extends GameName
  ? SnapshotOf<InstanceType<(typeof catalogue)[Name]['World']>>
  : never;
