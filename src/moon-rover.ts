// Written by `npm run entries`.
import { register } from './element/register.js';
import { MoonRover } from './games/moon-rover/element.js';

register('moon-rover', MoonRover);

export { MoonRover };
export type * from './types.js';

declare global {
  interface HTMLElementTagNameMap {
    'moon-rover': MoonRover;
  }
}
