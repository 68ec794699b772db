import { rulesIn } from '../core/modes.js';
import type { Rules } from '../core/rules.js';
import type { GameElement } from '../element/game-element.js';

/** A game as a board knows it: by its public face alone, since it may come from another copy of the engine. */
export type Game = GameElement & { mode?: string; storageKey?: string | null; playerName?: string | null };

export function rulesOfGame(game: Game): Rules {
  return (game.constructor as unknown as { rules: Rules }).rules;
}

export function isGame(element: Element): element is Game {
  return 'practiceReason' in element && rulesOfGame(element as Game) !== undefined;
}

/** The figure that the game is ranked by in this mode. */
export function resultIn(game: Game, mode: unknown): 'score' | 'level' {
  return rulesIn(rulesOfGame(game), mode).result ?? 'score';
}
