import { css } from 'lit';
import { attributeName, type OptionTable, type OptionValues } from '../sim/options.js';
import type { World } from '../sim/world.js';
import type { GameDefinition } from './definition.js';
import { GameElement } from './game-element.js';
import { layoutStyles } from './styles/layout.js';
import { screenStyles } from './styles/screens.js';
import { touchStyles } from './styles/touch.js';

export type GameElementClass<Table extends OptionTable> = new () => GameElement & OptionValues<Table>;

/** Makes the element class for a game, with an attribute and a property for each of its options. */
export function elementFor<State extends World, Table extends OptionTable>(
  definition: GameDefinition<State, Table>,
): GameElementClass<Table> {
  const names = Object.keys(definition.rules.options);
  const sizeStyles = css`
    :host {
      --width: ${definition.size.width};
      --height: ${definition.size.height};
    }
  `;

  class DefinedGame extends GameElement {
    static override styles = [layoutStyles, screenStyles, touchStyles, sizeStyles, definition.styles];

    static {
      this.defineOptions(names);
    }

    static override get observedAttributes(): string[] {
      // Lit gathers a class's styles when this is read.
      return [...(super.observedAttributes ?? []), ...names.map(attributeName)];
    }

    constructor() {
      super(definition as unknown as GameDefinition);
    }
  }
  return DefinedGame as unknown as GameElementClass<Table>;
}
