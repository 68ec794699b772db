import { quote } from './quote.js';

/** Throws an error that tells a game's author what to do, unless the definition is right in this respect. */
export function demand(isRight: unknown, tag: unknown, advice: string): asserts isRight {
  if (!isRight) throw new TypeError(`Cannot define the game ${quote(tag)}: ${advice}`);
}
