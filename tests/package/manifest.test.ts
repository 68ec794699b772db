import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import schema from 'custom-elements-manifest/schema.json';
import { expect, test } from 'vitest';
import { installed, TAGS } from './support/project.js';

const manifest = JSON.parse(readFileSync(`${installed}/dist/custom-elements.json`, 'utf8'));
const games = manifest.modules
  .flatMap(({ declarations }) => declarations)
  .filter(({ tagName }) => TAGS.includes(tagName));

function signature({ kind, name, type, parameters, return: result }) {
  if (kind === 'field') return `${name}: ${type.text}`;
  const list = parameters.map((each) => `${each.name}${each.optional ? '?' : ''}: ${each.type.text}`);
  return `${name}(${list.join(', ')}): ${result.type.text}`;
}

test('the manifest is valid against the custom-elements-manifest schema', () => {
  const ajv = new Ajv({ allowUnionTypes: true });
  expect(ajv.validate(schema, manifest), ajv.errorsText()).toBe(true);
});

test.each(games)('the manifest gives full signatures for $tagName', ({ members }) => {
  expect(members.map(signature)).toEqual(
    expect.arrayContaining([
      'start(): void',
      'snapshot(): Snapshot',
      'replay(): string | null',
      'playReplay(replay: string): boolean',
      'focus(options?: FocusOptions): void',
      'pilot: Pilot | null',
    ]),
  );
});
