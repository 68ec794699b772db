import type { Chain } from '../core/chain.js';
import type { HudReading } from './definition.js';

/** An item for `hud` that shows the multiplier of the world's `chain`. */
export function chainFigure({ chain }: { readonly chain: Pick<Chain, 'multiplier'> }): HudReading {
  return { label: 'chain', value: `×${chain.multiplier}` };
}
