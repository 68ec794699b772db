/** Postgres refuses NUL, and its drivers turn every lone surrogate into the same replacement character. */
export function isStorable(text: string): boolean {
  return !/[\0\p{Cs}]/u.test(text);
}
