/** Does nothing on a server, or when the tag is taken, as it is after a script has been loaded twice. */
export function register(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
