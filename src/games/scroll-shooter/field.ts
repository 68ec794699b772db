export const TILE = 100;
export const COLUMNS = 7;
/** Six on the screen, and one more so that scrolling is seamless. */
export const ROWS = 7;
export const FIELD = { width: COLUMNS * TILE, height: (ROWS - 1) * TILE };

/** Pixels a second at speed 1. */
export const SCROLL_SPEED = 150;
export const PLAYER_SPEED = 200;
export const MISSILE_SPEED = 640;
