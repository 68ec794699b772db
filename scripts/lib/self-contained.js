import { mkdirSync, writeFileSync } from 'node:fs';
import { minify } from 'terser';
import { build, minifySync } from 'vite';
import { internalNames } from './internal-names.js';
import { minifyTemplates } from './minify-templates.js';

const NOTICE = '/*! MIT. Includes Lit: BSD-3-Clause, (c) Google LLC */';

/** Only Terser shortens members, and Vite's own minifier reuses variable names better. */
async function shrink(bundle) {
  const language = { module: true, ecma: 2022 };
  const shortened = await minify(bundle, {
    ...language,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true, keep_fargs: false },
    // Lit marks its own internals with `_$`.
    mangle: { properties: { builtins: true, regex: new RegExp(`^(${internalNames().join('|')}|_\\$.*)$`) } },
  });
  const renamed = minifySync('bundle.js', shortened.code, { module: true, compress: { target: 'es2022' } });
  // Escapes keep the text right in a page that declares no encoding.
  const format = { ascii_only: true, comments: false };
  return (await minify(renamed.code, { ...language, compress: false, mangle: false, format })).code;
}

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
  const code = await shrink(output[0].code);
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
