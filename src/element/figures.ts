import type { Session } from '../session/session.js';
import type { Labeller } from './controllers/labeller.js';

/** By `data-game` name. `null` where the game has none. */
export type Figures = ReadonlyMap<string, number | string | null>;

export const FIELD_SELECTOR = ':is(input,textarea)[data-game]';

export function dataGameName(element: Element): string {
  return element.getAttribute('data-game')?.trim().toLowerCase() ?? '';
}

export function figuresOf({ run, best, options }: Session): Figures {
  const { score, level, livesLeft, seconds, secondsLeft, outcome } = run.world;
  return new Map<string, number | string | null>([
    ['score', score],
    ['best', best.value],
    ['level', level],
    ['lives-left', livesLeft],
    ['seconds', Math.floor(seconds)],
    ['seconds-left', secondsLeft && Math.ceil(secondsLeft)],
    ['outcome', outcome],
    ['player-name', options.values.playerName],
  ]);
}

/** A figure of the run as text. Empty where the game has none, and `undefined` for an unknown name. */
export function figureText(session: Session, labeller: Labeller, name: string): string | undefined {
  const value = figuresOf(session).get(name);
  return typeof value === 'number' ? labeller.number(value) : value === null ? '' : value;
}
