import { transform } from 'lightningcss';

/** A JavaScript minifier leaves the text of Lit's templates alone, so this squeezes it at build time. */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    apply: 'build',
    enforce: 'pre',
    transform(source, id) {
      if (!/\/src\/.*\.ts$/.test(id)) return null;
      const code = source.replace(/\bcss`([^`$]*)`/g, (_, styles) => {
        return `css\`${transform({ filename: id, code: Buffer.from(styles), minify: true }).code}\``;
      });
      return {
        code: /\bhtml`/.test(code) ? squeezeMarkup(code, this.parse(code, { lang: 'ts' })) : code,
        map: null,
      };
    },
  };
}

/** Line breaks in markup come from the formatter: beside a tag they mean nothing, and elsewhere one space. */
function squeezeMarkup(code, program) {
  const pieces = [];
  JSON.stringify(program, (_, node) => {
    if (node?.type === 'TaggedTemplateExpression' && node.tag.name === 'html')
      pieces.push(...node.quasi.quasis);
    return typeof node === 'bigint' ? null : node;
  });
  return pieces
    .sort((a, b) => b.start - a.start)
    .reduce((result, { start, end }) => {
      const text = result
        .slice(start, end)
        .replace(/>\n\s*/g, '>')
        .replace(/\n\s*(?=[<>])/g, '')
        .replace(/\n\s*/g, ' ');
      return result.slice(0, start) + text + result.slice(end);
    }, code);
}
