import type { Sprite } from '../../../../engine.js';
import type { Theme, Tiles } from '../../art/theme.js';
import { THEMES as CLASSIC } from '../../art/themes.js';
import { TILE } from '../../field.js';
import { WHITE } from './palette.js';

export interface ArcadeTheme extends Theme {
  /** The ground of each zone. */
  zones: readonly Tiles[];
}

/** A tile's width of the line between two zones. */
export const BORDER: Sprite = {
  width: TILE,
  height: 60,
  name: 'border',
  paint: (pen) =>
    pen
      .rect(pen.gradient(-30, 30, `${WHITE}00`, `${WHITE}55`, `${WHITE}00`), -TILE, -30, 2 * TILE, 60)
      .stroke(WHITE, 4, 'M-40 5-25-5-10 5M10 5 25-5 40 5'),
};

/** A theme's tiles, with a see-through colour over the ground. */
function tinted({ safe, obstacle, bareObstacle }: Tiles, tint: string): Tiles {
  const { width, height } = safe;
  const ground: Tiles['safe'] = {
    ...safe,
    paint(pen, frame): void {
      safe.paint(pen, frame);
      pen.rect(tint, -width, -height, 2 * width, 2 * height);
    },
  };
  return { safe: ground, bareObstacle, obstacle: { ...obstacle, base: ground } };
}

function arcadeTheme(theme: Theme, ...tints: string[]): ArcadeTheme {
  return {
    ...theme,
    enemy: { ...theme.enemy, breed: 'drifter' },
    zones: [theme, ...tints.map((tint) => tinted(theme, tint))],
  };
}

export const THEMES = {
  space: arcadeTheme(CLASSIC.space, '#0a6b6655', '#7a123f55'),
  ocean: arcadeTheme(CLASSIC.ocean, '#12b88f77', '#16205e88'),
  sky: arcadeTheme(CLASSIC.sky, '#ffb48cd0', '#a583e899'),
};
