/** One HTML file that holds the game, its scripts and its images. */
import { create } from '../shared/dom.js';
import { escape, gameMarkup, scriptsOf } from './snippet.js';

/** What the game's script would fetch from beside itself. It finds them if they have run before it. */
function addOnsOf({ game, attributes, pictures }) {
  const usesExtras =
    pictures.length > 0 || Object.keys(attributes).some((name) => /^(label-|share$)/.test(name));
  return [attributes.mode && `modes/${game.tag}`, usesExtras && 'extras'].filter(Boolean);
}

async function inlineScript(name) {
  const response = await fetch(new URL(`../../dist/cdn/${name}.js`, import.meta.url));
  if (!response.ok) throw new Error(`${name}.js answered ${response.status}.`);
  const code = (await response.text())
    .replace(/^\/\/# sourceMappingURL=.*/m, '')
    // The HTML parser acts on these even inside a script's strings.
    .replace(/<(?=!--|\/?script)/gi, '\\x3C');
  return `<!-- dist/cdn/${name}.js -->\n<script>${code}</script>`;
}

export async function downloadPage(design) {
  const { game, mode, attributes } = design;
  const scripts = await Promise.all([...addOnsOf(design), ...scriptsOf(design)].map(inlineScript));
  const title =
    attributes['label-title'] ?? mode.labels.find(({ attribute }) => attribute === 'label-title').text;
  const html = `<!doctype html>
<html lang="${attributes.lang ?? 'en'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escape(title)}</title>
<body style="display: grid; grid-template-columns: 100%; align-content: center; min-height: 100svh; margin: 0">
${gameMarkup(design, ({ url }) => url)}
${scripts.join('\n')}
</body>
</html>
`;
  const href = URL.createObjectURL(new Blob([html], { type: 'text/html' }));
  create('a', { href, download: `${game.tag}.html` }).click();
}
