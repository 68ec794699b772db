// Written by `npm run entries`.
import { register } from './element/register.js';
import { ScrollShooter } from './games/scroll-shooter/element.js';

register('scroll-shooter', ScrollShooter);

export { ScrollShooter };
export type * from './types.js';

declare global {
  interface HTMLElementTagNameMap {
    'scroll-shooter': ScrollShooter;
  }
}
