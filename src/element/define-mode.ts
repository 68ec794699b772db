import type { NoOptions, OptionTable } from '../core/options.js';
import type { World } from '../core/world.js';
import type { Mode, ModeDefinition } from './definition.js';

/** Checks a mode's types, for a game's `modes`. For a game with options, name the world's type and theirs. */
export function defineMode<State extends World, Table extends OptionTable = NoOptions>(
  mode: ModeDefinition<State, Table>,
): Mode {
  return mode as unknown as Mode;
}
