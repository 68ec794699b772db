import { quote } from '../core/quote.js';
import { isGame, type Game } from './game.js';

/** How long a game may take to arrive before its absence is reported. It is still waited for. */
const GRACE_MS = 5000;

/**
 * Calls `onChange` with the board's game, or `null`: now, and whenever that may have changed. The game is the element
 * with this id, or with none the board's parent. It may be added, replaced or defined at any time.
 */
export function watchGame(
  board: Element,
  given: string | null | undefined,
  signal: AbortSignal,
  onChange: (game: Game | null) => void,
  report: (message: string) => void,
): void {
  const root = board.getRootNode() as Document | ShadowRoot;
  const id = String(given ?? '').trim();
  const awaited = new Set<string>();
  const find = (): Element | null =>
    id ? (root.getElementById(id) ?? root.getElementById(id.replace(/^#/, ''))) : board.parentElement;
  const isUndefined = (element: Element): boolean => !element.matches(':defined');

  let current: Game | null | undefined;
  const look = (): void => {
    if (signal.aborted) return;
    const element = find();
    if (element && isUndefined(element) && !awaited.has(element.localName)) {
      awaited.add(element.localName);
      customElements.whenDefined(element.localName).then(look, () => undefined);
    }
    const game = element && isGame(element) ? element : null;
    if (game !== current) onChange((current = game));
  };
  const complain = (): void => {
    const element = find();
    if (!id || current || (element && isUndefined(element))) return;
    const cause = element ? `<${element.localName}> is not a game` : 'no element has that id';
    report(`for=${quote(id)} finds no game: ${cause}.`);
  };

  const observer = new MutationObserver(look);
  observer.observe(root, { childList: true, subtree: true, attributeFilter: ['id'] });
  const timer = setTimeout(complain, GRACE_MS);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    clearTimeout(timer);
  });
  look();
}
