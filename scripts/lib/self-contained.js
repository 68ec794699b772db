import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { minifyTemplates } from './minify-templates.js';

const NOTICE = '/*! scroll-shooter, MIT. Includes Lit, (c) 2017 Google LLC, BSD-3-Clause. */';

/** Builds `dist/cdn/<name>.js`: a classic script with Lit inside, which registers `tags`. */
export async function buildSelfContained(name, tags) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [minifyTemplates()],
    build: {
      target: 'es2022',
      write: false,
      lib: { entry: `src/${name}.ts`, formats: ['es'] },
      rolldownOptions: { preserveEntrySignatures: false, output: { minify: true, comments: false } },
    },
  });
  // Escapes keep the text right in a page that declares no encoding.
  const ascii = output[0].code.trim().replace(/[^\0-~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
  // A second copy of Lit would throw under a Trusted Types allow-list, so a second load runs nothing.
  const isNeeded = `globalThis.customElements&&${JSON.stringify(tags)}.some(tag=>!customElements.get(tag))`;
  mkdirSync('dist/cdn', { recursive: true });
  writeFileSync(`dist/cdn/${name}.js`, `${NOTICE}\n${isNeeded}&&(()=>{"use strict";${ascii}})();\n`);
}
