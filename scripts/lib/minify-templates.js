import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';

/** A JavaScript minifier leaves the text of `html` and `css` templates alone. */
export function minifyTemplates() {
  return {
    ...minifyLiterals({ include: /\/src\/.*\.ts$/, exclude: /node_modules/, failOnError: true }),
    apply: 'build',
  };
}
