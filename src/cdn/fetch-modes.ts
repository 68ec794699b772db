/** In a self-contained script, this stands in for each game's `modes.ts`. */
import type { Modes } from '../element/definition.js';
import { modesShelf } from './modes-shelf.js';

/** `null` in a script that was loaded as a module. */
const own = globalThis.document?.currentScript as HTMLScriptElement | null;

/** The modes, if the page has loaded their script first, and otherwise a way to fetch it from beside this one. */
export function modesOf(tag: string): Modes | (() => Promise<Modes>) {
  return modesShelf()[tag] ?? (async () => modesShelf()[tag] ?? fetchModes(tag));
}

function fetchModes(tag: string): Promise<Modes> {
  const path = `modes/${tag}.js`;
  const beside =
    own ?? document.querySelector<HTMLScriptElement>(`script[src$="${tag}.js"],script[src$="/all.js"]`);
  const url = beside?.src ? new URL(path, beside.src).href : path;
  // Unlike `import()`, a script element works from a file on disk.
  const script = document.createElement('script');
  return new Promise<void>((settle) => {
    script.onload = script.onerror = (): void => settle();
    script.nonce = beside?.nonce ?? '';
    if (beside?.src) document.head.append(Object.assign(script, { src: url }));
    else settle();
  })
    .catch(() => undefined)
    .then(() => {
      script.remove();
      const modes = modesShelf()[tag];
      if (!modes) throw new Error(`Load dist/cdn/${path} before the game's script, or serve it at ${url}`);
      return modes;
    });
}
