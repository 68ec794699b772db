import { shelf } from './shelf.js';

/** `null` in a script that was loaded as a module. */
const own = globalThis.document?.currentScript as HTMLScriptElement | null;
const fetching: Record<string, Promise<unknown> | undefined> = {};

/** What an add-on holds. Unless the page has loaded its script, that is fetched from beside this one. */
export async function fetchAddOn<Content>(name: string, tag: string): Promise<Content> {
  const beside = own ?? findOwnModule(tag);
  const url = beside?.src && new URL(`${name}.js`, beside.src).href;
  if (!shelf()[name] && url) await (fetching[name] ??= runScript(url, beside.nonce));
  fetching[name] = undefined;
  if (shelf()[name]) return shelf()[name] as Content;
  throw new Error(
    `Load dist/cdn/${name}.js before the game's script: it did not come from ${url || 'beside it'}`,
  );
}

function findOwnModule(tag: string): HTMLScriptElement | undefined {
  const ownName = new RegExp(`/(${tag}|all)\\.js\\b`);
  return [...document.scripts].find(({ type, src }) => type === 'module' && ownName.test(src));
}

/** Unlike `import()`, a script element works from a file on disk. A content policy may refuse it in either way. */
function runScript(src: string, nonce: string | undefined): Promise<unknown> {
  const script = document.createElement('script');
  return new Promise((settle) =>
    document.head.append(Object.assign(script, { onload: settle, onerror: settle, nonce, src })),
  )
    .catch(() => undefined)
    .finally(() => script.remove());
}
