import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ENTRIES } from '../../scripts/lib/entries.js';

/** Every file of `dist` that an entry loads, and every package. */
function loadedBy(file: string, found = new Set<string>()): Set<string> {
  if (found.has(file)) return found;
  found.add(file);
  const imports = readFileSync(file, 'utf8').matchAll(
    /(?:^import |^(?:import|export) .* from |\bimport\()"(.+?)"/gm,
  );
  for (const [, specifier] of imports) {
    if (specifier.startsWith('.')) loadedBy(join(dirname(file), specifier), found);
    else found.add(specifier);
  }
  return found;
}

test('only the server’s own entry loads the server', () => {
  const schema = join('dist/server/schema.js');
  const loadsServer = (name: string): boolean =>
    [...loadedBy(join(`dist/${name}.js`))].some((file) => dirname(file) === dirname(schema));
  expect(Object.keys(ENTRIES).filter(loadsServer)).toEqual(['server']);

  const scripts = readdirSync('dist/cdn', { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.js'),
  );
  const hasSql = (file: string): boolean => readFileSync(file, 'utf8').includes('scroll_shooter_');
  expect([schema, ...scripts.map((name) => `dist/cdn/${name}`)].filter(hasSql)).toEqual([schema]);
});

test('the server loads no package, not even Lit or a module of Node', () => {
  expect([...loadedBy('dist/server.js')].filter((file) => !file.startsWith('dist'))).toEqual([]);
});
