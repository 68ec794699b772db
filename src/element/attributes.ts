import { attributeName, type OptionTable } from '../core/options.js';

export const READ_ONLY = ['phase', 'score', 'level', 'livesLeft', 'seconds', 'secondsLeft', 'best'];

/** Its own, and the one that a server-rendered `obstacleRate` arrives as. */
export function attributesFor(property: string): string[] {
  return [...new Set([attributeName(property), property.toLowerCase()])];
}

/** Figures are among them, so that setting one is a `problem` however a framework does it. The element writes `phase`. */
export function observedAttributes(options: OptionTable): string[] {
  return [...Object.keys(options), ...READ_ONLY.filter((name) => name !== 'phase')].flatMap(attributesFor);
}

export function propertyFor(attribute: string, options: OptionTable): string | undefined {
  const plain = attribute.replaceAll('-', '').toLowerCase();
  return [...Object.keys(options), ...READ_ONLY].find((name) => name.toLowerCase() === plain);
}
