import { CONTROL_SELECTOR } from './page.js';

/** What the page has put in place of a screen's heading, as an accessible name. Empty if nothing reads as one. */
export function slottedHeading(host: Element, slot: string): string {
  const slotted = [...host.children].filter((child) => child.slot === slot);
  const find = (selector: string): Element | undefined =>
    slotted.flatMap((child) => (child.matches(selector) ? child : [...child.querySelectorAll(selector)]))[0];
  const heading =
    find('h1,h2,h3,h4,h5,h6,[role=heading]') ?? (find(CONTROL_SELECTOR) ? undefined : slotted[0]);
  const name = heading?.getAttribute('aria-label') ?? heading?.textContent?.trim();
  return (name || find('img[alt]')?.getAttribute('alt') || '').replace(/\s+/g, ' ');
}
