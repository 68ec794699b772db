// Written by `npm run entries`.
import { register } from './element/register.js';
import { GemRush } from './games/gem-rush/element.js';

register('gem-rush', GemRush);

export { GemRush };
export type * from './types.js';

declare global {
  interface HTMLElementTagNameMap {
    'gem-rush': GemRush;
  }
}
