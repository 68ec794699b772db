// Written by `npm run entries`.
import { register } from './element/register.js';
import { BlockTank } from './games/block-tank/element.js';

register('block-tank', BlockTank);

export { BlockTank };
export type * from './types.js';

declare global {
  interface HTMLElementTagNameMap {
    'block-tank': BlockTank;
  }
}
