import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { resolve } from 'node:path';
import { normalizePath } from 'vite';

/** A pattern would also match the names of the folders above the clone. */
const isSource = (id) => id.startsWith(`${normalizePath(resolve('src'))}/`) && id.endsWith('.ts');

/** A JavaScript minifier leaves the text of `html` and `css` templates alone. */
export function minifyTemplates() {
  return {
    ...minifyLiterals({ filter: isSource, failOnError: true }),
    apply: 'build',
  };
}
