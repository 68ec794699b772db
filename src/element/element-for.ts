import { attributeName, type OptionTable, type OptionValues } from '../sim/options.js';
import type { World } from '../sim/world.js';
import type { GameDefinition } from './definition.js';
import { GameElement } from './game-element.js';

export type GameElementClass<Table extends OptionTable> = new () => GameElement & OptionValues<Table>;

/** Makes the element class for a game, with an attribute and a property for each of its options. */
export function elementFor<State extends World, Table extends OptionTable>(
  definition: GameDefinition<State, Table>,
): GameElementClass<Table> {
  const names = Object.keys(definition.rules.options);

  class DefinedGame extends GameElement {
    static observedAttributes = names.map(attributeName);

    static {
      this.defineOptions(names);
    }

    constructor() {
      super(definition as unknown as GameDefinition);
    }
  }
  return DefinedGame as unknown as GameElementClass<Table>;
}
