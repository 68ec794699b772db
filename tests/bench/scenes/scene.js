/** The scene that every peer draws: 49 scrolling tiles, a player and N sprites, at the game's sizes and speeds. */
export const { art, enemyCount } = window.bench;
export const STEP = 150 / 60;

export const tiles = Array.from({ length: 49 }, (_, i) => ({
  x: (i % 7) * 100,
  y: Math.floor(i / 7) * 100 - 100,
  art: (i * 3) % 5 === 0 ? 'obstacle' : 'safe',
}));
export const player = { x: 300, y: 480, art: 'player' };
export const enemies = Array.from({ length: enemyCount }, (_, i) => ({
  x: (i * 137) % 700,
  y: (i * 61) % 240,
  art: 'enemy',
}));

export const nextY = (y) => (y + STEP >= 600 ? y + STEP - 700 : y + STEP);
/** Like the game's enemies, each spends a little of its time beyond the edge. */
export const nextX = (x) => (x > 700 ? -195 : x + STEP);
