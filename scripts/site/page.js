/** Fills in what the site's pages share, where a comment asks for it. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { packageInfo } from '../lib/describe.js';
import { highlight } from './highlight.js';

const SECTIONS = { Configure: 'configure/', Docs: 'docs/', Storybook: 'storybook/', Script: '#get' };

/** The way from a page to the site's root. */
export const rootFrom = (path) => '../'.repeat(path.split('/').length - 1) || './';

function masthead(path) {
  const root = rootFrom(path);
  const links = Object.entries(SECTIONS).map(
    ([name, to]) => `<a href="${root}${to}"${path.startsWith(to) ? ' aria-current="true"' : ''}>${name}</a>`,
  );
  return `<header class="masthead">
<a class="logo" href="${root}"><img src="${root}icon.svg" alt="" width="24" height="24"><span>scroll-shooter</span></a>
<nav aria-label="Site">${links.join('')}</nav>
</header>`;
}

const footer = (root) => `<footer class="footer">
<span>scroll-shooter ${packageInfo().version}, under the MIT licence</span>
<a href="${root}docs/reference.html">Reference</a>
<a href="${root}docs/performance.html">Performance</a>
<a href="${root}docs/formats.html">Promises</a>
</footer>`;

function sizeOf(script) {
  const kilobytes = gzipSync(readFileSync(`dist/cdn/${script}`)).length / 1000;
  return `${kilobytes.toFixed(kilobytes < 10 ? 1 : 0)} kB`;
}

export const finishPage = (path, html) =>
  html
    .replace('<!-- masthead -->', masthead(path))
    .replace('<!-- footer -->', footer(rootFrom(path)))
    .replace(/<!-- size of (\S+) -->/g, (_, script) => sizeOf(script))
    .replace(/(?<=<code data-language="(\w+)">)[^<]*/g, (code, language) =>
      highlight(code.replaceAll('&lt;', '<'), language),
    );
