type Layout = ReadonlyMap<string, string>;

interface LayoutNavigator extends Navigator {
  keyboard?: { getLayoutMap(): Promise<Layout> };
}

const SYMBOLS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

/** What is printed on this keyboard's keys, where the browser and the page's policy will tell. */
export async function readLayout(window: Window): Promise<Layout | undefined> {
  try {
    return await (window.navigator as LayoutNavigator).keyboard?.getLayoutMap();
  } catch {
    return undefined;
  }
}

export function keyName(code: string, layout: Layout | undefined): string {
  return SYMBOLS[code] ?? layout?.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
}
