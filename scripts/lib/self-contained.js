import { mkdirSync, writeFileSync } from 'node:fs';
import { minify } from 'terser';
import { build } from 'vite';
import { internalNames } from './internal-names.js';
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
      rolldownOptions: { output: { minify: true } },
    },
  });
  const { code } = await minify(output[0].code.replace(/export\s*{[^}]*};?\s*$/, ''), {
    module: true,
    ecma: 2022,
    compress: { passes: 3, pure_getters: true },
    
    mangle: { properties: { builtins: true, regex: new RegExp(`^(${internalNames().join('|')})$`) } },
    // Escapes keep the text right in a page that declares no encoding.
    format: { ascii_only: true, comments: false },
  });
  // A second copy of Lit would throw under a Trusted Types allow-list, so a second load runs nothing.
  const isNeeded = `globalThis.customElements&&${JSON.stringify(tags)}.some(t=>!customElements.get(t))`;
  mkdirSync('dist/cdn', { recursive: true });
  writeFileSync(`dist/cdn/${name}.js`, `${NOTICE}\n${isNeeded}&&(()=>{"use strict";${code}})();\n`);
}
