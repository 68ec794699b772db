import type { Theme, Tiles } from '../../art/theme.js';
import { THEMES as CLASSIC } from '../../art/themes.js';

export interface ArcadeTheme extends Theme {
  /** The ground of each zone. */
  zones: readonly Tiles[];
}

/** A theme's tiles, with a see-through colour over the ground. */
function tinted({ safe, obstacle }: Tiles, tint: string): Tiles {
  const { width, height } = safe;
  const ground: Tiles['safe'] = {
    ...safe,
    paint(pen, frame): void {
      safe.paint(pen, frame);
      pen.rect(tint, -width, -height, 2 * width, 2 * height);
    },
  };
  return { safe: ground, obstacle: { ...obstacle, base: ground } };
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
  sky: arcadeTheme(CLASSIC.sky, '#ffd49ab0', '#a583e899'),
};
