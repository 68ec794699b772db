/** `dist/cdn/auto.js`: fetches a tag's code, and its language, when the tag nears the screen. */
import { localeRegistry } from '../locales/registry.js';

/** The build fills these in. */
declare const GAME_TAGS: string[];
declare const EXTRA_LANGUAGES: string[];
/** CSS that gives each tag its size until it is defined. */
declare const PLACEHOLDER_STYLES: string;

/** A file of `dist/cdn/auto`. It imports nothing, since a browser remembers a failed import for good. */
interface Part {
  default(engine: unknown, fetchModes?: () => Promise<unknown>): unknown;
}

const BOARD = 'game-leaderboard';
const LONGEST_PAUSE_MS = 60_000;

const base = (document.currentScript as HTMLScriptElement).src;
const parts: Record<string, Promise<Part> | undefined> = {};
const loading = new Set<string>();
let failures = 0;
let hasNearedAny = false;

function fetchPart(path: string): Promise<Part> {
  const url = new URL(`${path}.js${failures ? `?retry=${failures}` : ''}`, base).href;
  return (parts[path] ??= import(/* @vite-ignore */ url).catch((error) => {
    parts[path] = undefined;
    failures++;
    console.warn(`scroll-shooter could not load ${url}`);
    throw error;
  }));
}

/** Without it the game is in English, which is better than none. */
function fetchLanguage(language: string): Promise<unknown> | false {
  const [code = ''] = language.trim().toLowerCase().split(/[-_]/);
  return EXTRA_LANGUAGES.includes(code) && fetchPart(`locales/${code}`).catch(() => undefined);
}

async function defineGame(tag: string, element: Element): Promise<void> {
  const fetchModes = (): Promise<Part> => fetchPart(`auto/${tag}.modes`);
  const wantsMode = element.matches('[mode]:not([mode=classic i])');
  const [engine, game] = await Promise.all([
    fetchPart('auto/engine'),
    fetchPart(`auto/${tag}`),
    fetchLanguage(element.closest<HTMLElement>('[lang]')?.lang ?? ''),
    wantsMode && fetchModes().catch(() => undefined),
  ]);
  game.default(engine, async () => (await fetchModes()).default(engine));
}

async function load(element: Element): Promise<void> {
  const tag = element.localName;
  if (customElements.get(tag) || loading.has(tag)) return;
  loading.add(tag);
  try {
    await (tag === BOARD ? fetchPart(tag) : defineGame(tag, element));
  } catch {
    setTimeout(
      () => {
        loading.delete(tag);
        // Observing anew reports whatever is still near.
        nearness.disconnect();
        findTags();
      },
      Math.min(500 * 2 ** failures, LONGEST_PAUSE_MS),
    );
  }
}

const nearness = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      hasNearedAny ||= isIntersecting;
      if (isIntersecting) void load(target);
    }
    findTags();
  },
  { rootMargin: '300px' },
);

function findTags(): void {
  for (const element of document.querySelectorAll(`:is(${[...GAME_TAGS, BOARD]}):not(:defined)`)) {
    // A board in an end screen is nowhere on the page yet, and must fetch its ticket before the run.
    if (hasNearedAny && element.localName === BOARD) void load(element);
    else nearness.observe(element);
  }
}

const sheet = new CSSStyleSheet();
sheet.replaceSync(PLACEHOLDER_STYLES);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
localeRegistry().request = fetchLanguage;
new MutationObserver(findTags).observe(document, { childList: true, subtree: true });
findTags();
