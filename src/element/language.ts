/** The element, then the host of each shadow tree that it is in, from the inside out. */
function* selfAndHosts(element: Element): Generator<Element> {
  for (
    let node: Element | undefined = element;
    node;
    node = (node.getRootNode() as Partial<ShadowRoot>).host
  ) {
    yield node;
  }
}

/** The inherited `lang` in lower case, looked up through shadow roots. Empty when there is none. */
export function inheritedLanguage(element: Element): string {
  for (const node of selfAndHosts(element)) {
    const language = node.closest('[lang]')?.getAttribute('lang');
    if (typeof language === 'string') return language.trim().toLowerCase().replace(/_/g, '-');
  }
  return '';
}

export function watchLanguage(element: Element, signal: AbortSignal, onChange: () => void): void {
  const observer = new MutationObserver(onChange);
  for (const node of selfAndHosts(element)) {
    observer.observe(node.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  }
  signal.addEventListener('abort', () => observer.disconnect());
}
