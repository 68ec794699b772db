/** The README and the docs as pages of the site. */
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import GithubSlugger from 'github-slugger';
import { Marked, Renderer } from 'marked';
import { TAGS } from '../lib/entries.js';
import { highlight } from './highlight.js';
import { rootFrom } from './page.js';

const inDocs = (...names) => names.map((name) => `docs/${name}.md`);

/** The order of the contents. A page that is not named here joins the last group. */
const GROUPS = {
  'In your page': [
    'README.md',
    ...inDocs('reference', 'loading', 'branding', 'embedding', 'phones', 'languages', 'host-pages', 'sound'),
  ],
  Games: inDocs(...TAGS.map((tag) => `games/${tag}`)),
  Scores: inDocs('replays', 'leaderboard', 'server'),
  'A game of your own': inDocs('tutorial', 'engine'),
  Project: inDocs('formats', 'performance', 'balance', 'architecture', 'development'),
};

const placeOf = (file) => (file === 'README.md' ? 'docs/index.html' : file.replace(/\.md$/, '.html'));

/** The link from the page made of one Markdown file to another file of the checkout. */
const linkTo = (target, from) =>
  posix.relative(posix.dirname(placeOf(from)), placeOf(target)).replace(/index\.html$/, '') || './';

function render(file) {
  const slugger = new GithubSlugger();
  const headings = [];
  const marked = new Marked({
    walkTokens(token) {
      const [, target, hash] = /^([^#:]+)(#.*)?$/.exec(token.href ?? '') ?? [];
      if (target) token.href = linkTo(posix.join(posix.dirname(file), target), file) + (hash ?? '');
    },
    renderer: {
      heading({ depth, tokens }) {
        const html = this.parser.parseInline(tokens);
        // The same anchors as on GitHub, which the docs' links go by.
        const id = slugger.slug(this.parser.parseInline(tokens, this.parser.textRenderer));
        headings.push({ depth, id, text: html.replace(/<[^>]+>/g, '') });
        return `<h${depth} id="${id}">${html}</h${depth}>\n`;
      },
      code: ({ text, lang }) =>
        `<pre tabindex="0"><code>${highlight(text, lang || undefined)}</code></pre>\n`,
      table(token) {
        const table = Renderer.prototype.table.call(this, token).replaceAll('<th></th>', '<td></td>');
        return `<div class="table" tabindex="0">${table}</div>\n`;
      },
    },
  });
  const body = marked.parse(readFileSync(file, 'utf8'));
  return { file, body, headings, title: file === 'README.md' ? 'Getting started' : headings[0].text };
}

function contents(groups, current) {
  const section = ({ id, text }) => `<li><a href="#${id}">${text}</a></li>`;
  const entry = ({ file, title, headings }) =>
    file === current
      ? `<li><a href="#" aria-current="page">${title}</a>
<ul>${headings
          .filter(({ depth }) => depth === 2)
          .map(section)
          .join('')}</ul></li>`
      : `<li><a href="${linkTo(file, current)}">${title}</a></li>`;
  return groups.map(([name, pages]) => `<h2>${name}</h2><ul>${pages.map(entry).join('')}</ul>`).join('\n');
}

function pageHtml({ file, title, body }, groups) {
  const root = rootFrom(placeOf(file));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · scroll-shooter</title>
<link rel="icon" href="${root}icon.svg">
<link rel="stylesheet" href="${root}site.css">
<link rel="stylesheet" href="${root}manual.css">
<body>
<!-- masthead -->
<div class="manual">
<main><a class="to-contents button quiet small" href="#contents">Contents</a>
${body}</main>
<nav id="contents" aria-label="Manual">${contents(groups, file)}</nav>
</div>
<!-- footer -->
</body>
</html>
`;
}

/** Each page's HTML, by its path in the site. */
export function manualPages() {
  const named = Object.values(GROUPS).flat();
  const others = readdirSync('docs', { recursive: true })
    .map((path) => `docs/${path.replaceAll(sep, '/')}`)
    .filter((path) => path.endsWith('.md') && !named.includes(path));
  const groups = Object.entries({ ...GROUPS, Project: [...GROUPS.Project, ...others] }).map(
    ([name, files]) => [name, files.map(render)],
  );
  return new Map(
    groups.flatMap(([, pages]) => pages.map((page) => [placeOf(page.file), pageHtml(page, groups)])),
  );
}
