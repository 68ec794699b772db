/** The files of `dist/cdn`: each is minified, holds all that it imports, and has a source map. */
import { build } from 'vite';
import { minifyTemplates } from './minify-templates.js';

const LIT_NOTICE = '/*! MIT. Includes Lit: BSD-3-Clause, (c) Google LLC */';

export const BUILD_SETTINGS = {
  logLevel: 'warn',
  // This is `useDefineForClassFields: false`. Vite ignores tsconfig.json in a clone below a `node_modules`.
  oxc: {
    assumptions: { setPublicClassFields: true },
    typescript: { removeClassFieldsWithoutInitializer: true },
  },
};
/** They advise a game's author. The built-in games pass them in the tests, and their scripts leave them out. */
const AUTHOR_CHECKS = ['checkGame', 'checkRules', 'demand', 'demandKnownKeys'];

function bundle(name, output, treeshake = {}) {
  return build({
    configFile: false,
    ...BUILD_SETTINGS,
    plugins: [minifyTemplates()],
    build: {
      target: 'es2022',
      outDir: 'dist/cdn',
      emptyOutDir: false,
      modulePreload: false,
      sourcemap: true,
      rolldownOptions: {
        treeshake,
        input: `src/${name}.ts`,
        preserveEntrySignatures: output.name || output.format === 'es' ? 'strict' : false,
        checks: { pluginTimings: false },
        // Escapes keep the text right in a page that declares no encoding.
        output: { entryFileNames: `${name}.js`, strict: true, charset: 'ascii', ...output },
      },
    },
  });
}

/** A classic script that registers `tags`. */
export function buildGameScript(name, tags) {
  // A second copy of Lit would throw under a Trusted Types allow-list, so a second load runs nothing.
  const isLoaded = tags.map((tag) => `customElements.get("${tag}")`).join(' && ');
  const intro = `if (!globalThis.customElements || ${isLoaded}) return;`;
  return bundle(
    name,
    { format: 'iife', postBanner: LIT_NOTICE, intro },
    { manualPureFunctions: AUTHOR_CHECKS },
  );
}

/** A classic script that sets the global `ScrollShooterHeadless`, in a page or a worker. */
export const buildHeadlessScript = () =>
  bundle('headless', { format: 'iife', name: 'ScrollShooterHeadless' });

/** The engine as one module, for a page that has an import map and no bundler. */
export const buildEngineModule = () => bundle('engine', { format: 'es', postBanner: LIT_NOTICE });
