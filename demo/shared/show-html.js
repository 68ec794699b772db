import { create } from './dom.js';

/** Splitting by it leaves plain text at the even places. */
const TOKEN = /("[^"]*"|(?<=<\/?)[\w-]+|(?<=\s)[\w-]+)/;

const kindOf = (token, before) => (token.startsWith('"') ? 'string' : /<\/?$/.test(before) ? 'name' : 'attr');

/** Shows tags, with no text between them, in the colours of the manual's code. */
export function showHtml(element, html) {
  const coloured = (part, index, parts) =>
    index % 2 ? create('span', { className: `hljs-${kindOf(part, parts[index - 1])}` }, part) : part;
  element.replaceChildren(...html.split(TOKEN).map(coloured));
}
