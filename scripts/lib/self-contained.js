import { mkdirSync, writeFileSync } from 'node:fs';
import { minify } from 'terser';
import { build } from 'vite';
import { internalNames } from './internal-names.js';
import { minifyTemplates } from './minify-templates.js';

const NOTICE = '/*! MIT. Includes Lit: BSD-3-Clause, (c) Google LLC */';

/** Builds `dist/cdn/<name>.js`: a classic script with Lit inside, which registers `tags`. */
export async function buildSelfContained(name, tags) {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [minifyTemplates()],
    build: {
      target: 'es2022',
      write: false,
      modulePreload: false,
      rolldownOptions: { input: `src/${name}.ts`, output: { minify: true } },
    },
  });
  const { code } = await minify(output[0].code, {
    module: true,
    ecma: 2022,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true, keep_fargs: false },

    // Lit marks its own internals with `_$`.
    mangle: { properties: { builtins: true, regex: new RegExp(`^(${internalNames().join('|')}|_\\$.*)$`) } },
    // Escapes keep the text right in a page that declares no encoding.
    format: { ascii_only: true, comments: false },
  });
  // A second copy of Lit would throw under a Trusted Types allow-list, so a second load runs nothing.
  const isLoaded = tags.map((tag) => `customElements.get("${tag}")`).join('&&');
  mkdirSync('dist/cdn', { recursive: true });
  writeFileSync(
    `dist/cdn/${name}.js`,
    `${NOTICE}\n!globalThis.customElements||${isLoaded}||(()=>{"use strict";${code}})();\n`,
  );
}

/** Builds `dist/cdn/headless.js`, which sets the global `ScrollShooterHeadless` in a page or a classic worker. */
export async function buildHeadlessScript() {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      target: 'es2022',
      outDir: 'dist/cdn',
      emptyOutDir: false,
      lib: {
        entry: 'src/headless.ts',
        formats: ['iife'],
        name: 'ScrollShooterHeadless',
        fileName: () => 'headless.js',
      },
    },
  });
}
