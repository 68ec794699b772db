/** Readers for `label-*`, `sound-*` and `key-*`. */
import { findName, nearestName, plainName } from '../../core/nearest.js';
import { attributeName } from '../../core/options.js';
import { quote, shorten } from '../../core/quote.js';
import { findKeyCode, KEY_CODES } from '../../input/key-codes.js';
import type { MapProperty, PageMap } from '../page-objects.js';

type Report = (message: string) => void;

/** `undefined` leaves the built-in one. */
const READERS: Record<MapProperty, (value: string, attribute: string, report: Report) => unknown> = {
  labels: (text) => text,
  sounds: (url) => (plainName(url) === 'none' ? null : url.trim() || undefined),
  keys(list, attribute, report) {
    if (plainName(list) === 'none') return [];
    const codes = (list.normalize('NFKC').match(/[^\s,;"'[\]]+/g) ?? []).flatMap((written) => {
      const code = findKeyCode(written);
      if (!code)
        report(
          `${attribute} has no use for ${quote(written)}: the nearest code is ${nearestName(written, KEY_CODES)}.`,
        );
      return code ?? [];
    });
    return codes.length > 0 ? codes : undefined;
  },
};

export function readMapAttributes(
  host: Element,
  property: MapProperty,
  known: readonly string[],
  report: Report,
): PageMap {
  const prefix = `${property.slice(0, -1)}-`;
  const spelt = (name: string): string => prefix + attributeName(name);
  const map: Record<string, unknown> = {};
  for (const { name: attribute, value } of host.attributes) {
    if (attribute === property)
      report(
        `${property} is no attribute: write one for each, such as ${spelt(known[0] ?? '')}, or set the property.`,
      );
    if (!attribute.startsWith(prefix) && !attribute.startsWith(`${property}-`)) continue;
    const written = attribute.slice(attribute.indexOf('-') + 1);
    const name = attribute.startsWith(prefix) && findName(written, known);
    const entry = name ? READERS[property](value, attribute, report) : undefined;
    if (!name)
      report(`${shorten(attribute)} is unknown: the nearest is ${spelt(nearestName(written, known))}.`);
    else if (entry !== undefined) map[name] = entry;
  }
  return map;
}
