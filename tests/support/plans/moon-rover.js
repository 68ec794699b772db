/** See ../trace-plans.js. */
export const plans = {
  // A bomb digs in the second stretch.
  2: ['unarmed', 1500, { lives: 99, speed: 3 }],
  // A jump is asked for just too early.
  15: ['random', 3000, { lives: 99 }],
  'past Z': ['pilot', 20_000, { lives: 99, speed: 4 }],
  peaceful: ['unarmed', 14_000, { lives: 99, speed: 1.9 }],
  reckless: ['mixed', 14_000, { lives: 99, speed: 1.3 }],
  lost: ['random', 6000, {}, { 500: { speed: 0.61 } }],
};
