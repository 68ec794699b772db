import type { GameDefinition } from '../definition.js';
import { layoutStyles } from './layout.js';
import { screenStyles } from './screens.js';
import { touchStyles } from './touch.js';

export function stylesFor({ size, styles }: GameDefinition): string {
  const sizeStyles = `:host{--_width:${size.width};--_height:${size.height}}`;
  return layoutStyles + screenStyles + touchStyles + sizeStyles + styles;
}
