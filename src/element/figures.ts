import type { Session } from '../session/session.js';
import type { Labeller } from './controllers/labeller.js';

/** A figure of the run as text, by its `data-game` name. Empty where the game has none, and `undefined` for an unknown name. */
export function figureText(
  { run, best, options }: Session,
  labeller: Labeller,
  name: string,
): string | undefined {
  const { score, level, livesLeft, seconds, secondsLeft, outcome } = run.world;
  const value = new Map<string, number | string | null>([
    ['score', score],
    ['best', best.value],
    ['level', level],
    ['lives-left', livesLeft],
    ['seconds', Math.floor(seconds)],
    ['seconds-left', secondsLeft && Math.ceil(secondsLeft)],
    ['outcome', outcome],
    ['player-name', options.values.playerName],
  ]).get(name);
  return typeof value === 'number' ? labeller.number(value) : value === null ? '' : value;
}
