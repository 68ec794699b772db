/** Makes one file of `dist/cdn`: minified, and with a source map. */
import { resolve } from 'node:path';
import { build, normalizePath } from 'vite';
import { minifyTemplates } from './minify-templates.js';

export const LIT_NOTICE = '/*! MIT. Includes Lit: BSD-3-Clause, (c) Google LLC */';

export const BUILD_SETTINGS = {
  logLevel: 'warn',
  // This is `useDefineForClassFields: false`. Vite ignores tsconfig.json in a clone below a `node_modules`.
  oxc: {
    assumptions: { setPublicClassFields: true },
    typescript: { removeClassFieldsWithoutInitializer: true },
  },
};

/** They advise a game's author. The built-in games pass them in the tests, and their scripts leave them out. */
export const WITHOUT_AUTHOR_CHECKS = {
  manualPureFunctions: [
    'checkGame',
    'checkGameKeys',
    'checkModeKeys',
    'checkRules',
    'demand',
    'demandKnownKeys',
  ],
};

/** Gives modules other sources than they have on disk, or that they lack there. */
function standIns(sources) {
  const idOf = (path) => normalizePath(resolve(path));
  const byId = new Map(Object.entries(sources).map(([path, code]) => [idOf(path), code]));
  return {
    name: 'stand-ins',
    enforce: 'pre',
    resolveId: (path, importer) => (!importer && byId.has(idOf(path)) ? idOf(path) : null),
    load: (id) => byId.get(id),
  };
}

export function bundle(name, { input = `src/${name}.ts`, output, sources = {}, define, ...rolldownOptions }) {
  return build({
    configFile: false,
    ...BUILD_SETTINGS,
    define,
    plugins: [standIns(sources), minifyTemplates()],
    build: {
      target: 'es2022',
      outDir: 'dist/cdn',
      emptyOutDir: false,
      modulePreload: false,
      sourcemap: true,
      rolldownOptions: {
        ...rolldownOptions,
        input,
        preserveEntrySignatures: output.name || output.format === 'es' ? 'strict' : false,
        checks: { pluginTimings: false },
        output: {
          entryFileNames: `${name}.js`,
          strict: true,
          // Escapes keep the text right in a page that declares no encoding.
          charset: 'ascii',
          // The minifier can do more with a constant that is still declared as one.
          topLevelVar: false,
          ...output,
        },
      },
    },
  });
}
