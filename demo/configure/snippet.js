const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const escape = (text) => text.replace(/[&"<>]/g, (character) => ENTITIES[character]);

/** The HTML to paste. `attributes` maps a name to its text, or to '' for a flag. */
export function snippet(tag, attributes) {
  const written = [...attributes].map(([name, value]) =>
    value === '' ? name : `${name}="${escape(value)}"`,
  );
  const gap = written.length > 2 ? '\n  ' : ' ';
  return `<script src="${tag}.js"></script>\n<${[tag, ...written].join(gap)}></${tag}>`;
}
