/** The records that a board stores. `docs/formats.md` describes them. */
import type { FinishedRun, Score } from './scores.js';
import type { Fields, Format } from './store.js';

export const isText = (value: unknown): value is string => typeof value === 'string';

export function isListOf(list: unknown, isValid: (item: Fields) => boolean): boolean {
  return Array.isArray(list) && list.every((item) => item !== null && isValid(item));
}

export const isScore = ({ id, name, score }: Fields): boolean =>
  isText(id) && isText(name) && Number.isFinite(score);

const isRun = ({ ticket, replay, score, endedAt, name }: Fields): boolean =>
  isText(ticket) &&
  isText(replay) &&
  [score, endedAt].every(Number.isFinite) &&
  (name === null || isText(name));

export const LOCAL_BOARD: Format<{ scores: Omit<Score, 'rank'>[] }> = {
  empty: { scores: [] },
  isValid: ({ scores }) => isListOf(scores, isScore),
};

export const KEPT_RUNS: Format<{ runs: FinishedRun[] }> = {
  empty: { runs: [] },
  isValid: ({ runs }) => isListOf(runs, isRun),
};

export const WON_CODES: Format<{ codes: string[] }> = {
  empty: { codes: [] },
  isValid: ({ codes }) => isListOf(codes, isText),
};

export const OWN_ROW: Format<{ id: string | null }> = {
  empty: { id: null },
  isValid: ({ id }) => id === null || isText(id),
};

export const NAME: Format<{ name: string }> = {
  empty: { name: '' },
  isValid: ({ name }) => isText(name),
};
