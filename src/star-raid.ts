// Written by `npm run entries`.
import { register } from './element/register.js';
import { StarRaid } from './games/star-raid/element.js';

register('star-raid', StarRaid);

export { StarRaid };
export type * from './types.js';

declare global {
  interface HTMLElementTagNameMap {
    'star-raid': StarRaid;
  }
}
