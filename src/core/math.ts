export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** The item at `index`, counting round and round the list in either direction. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  const count = items.length;
  return items[((Math.floor(index) % count) + count) % count] as Item;
}

/** 32-bit FNV-1a over UTF-16 code units. */
export function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
  return state >>> 0;
}

/** A smooth swing from -1 to 1 and back once per whole `phase`. Unlike `Math.sin`, it is the same in every engine. */
export function wave(phase: number): number {
  const position = 2 * (phase - Math.floor(phase)) - 1;
  return 4 * position * (Math.abs(position) - 1);
}
