/** See ../trace-plans.js. */
export const plans = {
  defaults: ['pilot', 13_000, {}],
  crowded: [
    'random',
    6000,
    { lives: 99, enemies: 30, speed: 2.3, obstacleRate: 0.1 },
    { 2000: { enemies: 0 }, 2500: { enemies: 9, obstacleRate: 0 }, 3500: { obstacleRate: 0.03 } },
  ],
  dense: ['random', 10_000, { lives: 99, speed: 3.1, obstacleRate: 0.55, hitbox: 0.81 }],
  'one lane': ['mixed', 3000, { lives: 3, speed: 1.7, hitbox: 0.8 }],
  'odd hitbox': ['pilot', 3000, { hitbox: 0.33333, targetScore: 50, speed: 0.9 }],
  portrait: ['pilot', 7000, { orientation: 'portrait' }],
  'portrait, crowded': ['random', 4000, { orientation: 'portrait', lives: 99, enemies: 30, speed: 2.3 }],
  'portrait, dense': [
    'mixed',
    5000,
    { orientation: 'portrait', lives: 99, speed: 3.1, obstacleRate: 0.6, hitbox: 0.81 },
    { 3500: { obstacleRate: 0.1 } },
  ],
  arcade: ['pilot', 21_000, { mode: 'arcade' }],
  'arcade, portrait': ['mixed', 11_000, { mode: 'arcade', orientation: 'portrait', lives: 99, speed: 2 }],
  'arcade, unarmed': ['unarmed', 7000, { mode: 'arcade', lives: 99, speed: 3.1 }],
  'arcade, second lap': [
    'random',
    11_000,
    { mode: 'arcade', orientation: 'portrait', lives: 99, speed: 4, hitbox: 0.81, enemies: 8 },
    { 8000: { obstacleRate: 0 } },
  ],
  collect: ['pilot', 5000, { mode: 'collect' }],
  'collect, portrait': ['mixed', 5000, { mode: 'collect', orientation: 'portrait' }],
  'collect, endless': [
    'random',
    4000,
    { mode: 'collect', duration: 0, lives: 99, speed: 2.3, obstacleRate: 0.5, hitbox: 0.81 },
    { 3000: { obstacleRate: 0 } },
  ],
};
