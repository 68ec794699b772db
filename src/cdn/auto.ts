/** `dist/cdn/auto.js`: fetches a tag's code, and its language, when the tag nears the screen. */
import { localeRegistry } from '../locales/registry.js';

/** The build fills these in. This one is a selector for every tag, the board's too. */
declare const ANY_TAG: string;
/** Finds, at the start of a language tag in lower case, the name of a file in `dist/cdn/locales`. */
declare const LANGUAGE_FILE: RegExp;
/** Each mode but classic, with a selector for the tags that have it and ask for it. */
declare const MODES: [name: string, selector: string][];
/** CSS that gives each game its size until it is defined. */
declare const PLACEHOLDER_STYLES: string;

/** A file of `dist/cdn/auto`. It imports nothing, since a browser remembers a failed import for good. */
interface Part {
  default(engine: unknown, fetchMode?: (mode: string) => Promise<Part>): unknown;
}

const BOARD = 'game-leaderboard';
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;

/** `null` in a module, where `import()` finds a relative path by itself. */
const own = document.currentScript as HTMLScriptElement | null;
const folder = own ? new URL('.', own.src) : './';
const parts: Record<string, Promise<Part> | undefined> = {};
const failures: Record<string, number> = {};
const tasks: Record<string, Promise<unknown>> = {};
let hasNearedAny = false;

function fetchPart(path: string): Promise<Part> {
  const url = `${folder}${path}.js${failures[path] ? `?${failures[path]}` : ''}`;
  return (parts[path] ??= import(/* @vite-ignore */ url).catch((error) => {
    parts[path] = undefined;
    failures[path] = (failures[path] ?? 0) + 1;
    throw new Error(`Could not load ${url}, which needs HTTP and CORS: ${error}`);
  }));
}

/** Resolves after the first try, whatever came of it. */
function keepTrying(task: () => Promise<unknown>, pause = FIRST_PAUSE_MS): Promise<unknown> {
  return task().catch((error) => {
    console.warn(error);
    setTimeout(keepTrying, pause, task, Math.min(pause * 2, LONGEST_PAUSE_MS));
  });
}

/** For a file that needs no other. */
function run(path: string): Promise<unknown> {
  return (tasks[path] ??= keepTrying(() => fetchPart(path)));
}

/** Until a language that failed has come, the game is in English, which is better than no game. */
function fetchLanguage(language = ''): Promise<unknown> | null {
  const file = LANGUAGE_FILE.exec(language.toLowerCase());
  return file && run(`locales/${file[0]}`);
}

async function defineGame(element: Element, language: Promise<unknown> | null): Promise<void> {
  const path = `auto/${element.localName}`;
  const fetchMode = (mode: string): Promise<Part> => fetchPart(`${path}.${mode}`);
  const [engine, game] = await Promise.all([
    fetchPart('auto/engine'),
    fetchPart(path),
    language,
    ...MODES.map(([mode, selector]) => element.matches(selector) && fetchMode(mode)),
  ]);
  game.default(engine, fetchMode);
}

const nearness = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      if (!isIntersecting) continue;
      hasNearedAny = true;
      const language = fetchLanguage(target.closest<HTMLElement>('[lang]')?.lang);
      if (target.matches(`:not(:defined,${BOARD})`))
        tasks[target.localName] ??= keepTrying(() => defineGame(target, language));
    }
    findTags();
  },
  { rootMargin: '300px' },
);

function findTags(): void {
  for (const element of document.querySelectorAll(ANY_TAG)) {
    nearness.observe(element);
    // A board in an end screen is nowhere on the page yet, and must fetch its ticket before the run.
    if (hasNearedAny && element.matches(`${BOARD}:not(:defined)`)) void run(BOARD);
  }
}

const sheet = new CSSStyleSheet();
sheet.replaceSync(PLACEHOLDER_STYLES);
document.adoptedStyleSheets.push(sheet);
localeRegistry().request = fetchLanguage;
new MutationObserver(findTags).observe(document, { childList: true, subtree: true });
findTags();
