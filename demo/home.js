import { copyOnClick } from './shared/copy.js';
import { byId } from './shared/dom.js';
import { showHtml } from './shared/show-html.js';

// With this site's own address in them, the two lines work wherever they are pasted.
const lines = byId('lines');
showHtml(
  lines,
  lines.textContent.replace(/(?<=src=")[^"]+/, (path) => new URL(path, import.meta.url)),
);
copyOnClick(byId('copy'), lines);
