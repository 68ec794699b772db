/** Rounds, and the figures that are made of them. */
export const ROUNDS = Number(process.env.ROUNDS ?? 5);

export function quantile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  return (sorted[Math.floor(place)] + sorted[Math.ceil(place)]) / 2;
}

export const median = (values) => quantile(values, 0.5);
export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const format = (value, digits = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** The median, then the lowest and the highest. */
export function spread(values, digits = 2) {
  const [middle, lowest, highest] = [0.5, 0, 1].map((share) => format(quantile(values, share), digits));
  return `${middle} (${lowest}–${highest})`;
}

/** Each round's figure over the same round's base. */
export const ratios = (values, bases) => values.map((value, round) => value / bases[round]);

export const verdict = (target, isMet) => `${target}: ${isMet ? 'met' : '**missed**'}`;

/** Measures every subject once a round, in an order that turns, so that drift falls on all alike. */
export async function interleave(subjects, measure, rounds = ROUNDS) {
  const names = Object.keys(subjects);
  const results = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (let i = 0; i < names.length; i++) {
      const name = names[(i + round) % names.length];
      results[name].push(await measure(subjects[name]));
    }
  }
  return results;
}
