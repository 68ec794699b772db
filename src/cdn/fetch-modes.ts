/** In a self-contained script, this stands in for each game's `modes.ts`. */
import type { Modes } from '../element/definition.js';
import { fetchAddOn } from './add-on.js';
import { shelf } from './shelf.js';

export function modesOf(tag: string): Modes | (() => Promise<Modes>) {
  const name = `modes/${tag}`;
  return (shelf()[name] as Modes | undefined) ?? (() => fetchAddOn(name, tag));
}
