/** The one source of chance outside a run: a seed for a run that was given none. */
export function newSeed(): string {
  // eslint-disable-next-line no-restricted-properties -- the seed is recorded, so the run stays repeatable
  return Math.random().toString(36).slice(2);
}
