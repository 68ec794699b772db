import { expect, test } from 'vitest';
import { readName } from '../../src/server/read-name.js';
import { openShop } from './support/client.js';
import { onBothDatabases } from './support/databases.js';

const KISS = '👩🏽‍❤️‍💋‍👨🏿';
const KEPT = [
  'Zoë',
  '山田 太郎',
  'می\u200cخواهم',
  'שרה',
  'क्षत्रिय',
  'น้ำผึ้ง',
  'བསྒྲུབས',
  '🏴󠁧󠁢󠁳󠁣󠁴󠁿',
  'null',
  '0',
  KISS.repeat(24),
  "'); DROP TABLE x; --",
  '<img src=x onerror=a()>',
  '$1 \\ %s "{}"',
];

test.each([
  ['  Ann \t\n Lee\u00a0', 'Ann Lee'],
  ['Zoe\u0308', 'Zoë'],
  ['\u202eAnn\u202c', 'Ann'],
  ['\u2067שרה\u2069\u200f\u061c', 'שרה'],
  ['\ufeffA\u200bn\u00adn \u200b Lee', 'Ann Lee'],
  [`${' '.repeat(100)}${'x'.repeat(24)} `, 'x'.repeat(24)],
])('the name %j is tidied to %j', (given, name) => {
  expect(readName(given)).toBe(name);
});

test.each([
  ['empty', ['', ' \n', '\u200b', '\u200d\ufe0f', '\u3164', '\u2800', '\u0301', '\u202e']],
  ['control character or a broken one', ['A\0nn', 'Ann\u001b[2J', 'A\u0085nn', 'Ann\ud83d', '\udc00Ann']],
  ['longer than 24 characters', ['x'.repeat(25), '😀'.repeat(25), `e${'\u0301\u0316'.repeat(50_000)}`]],
  ['too many marks', [`Z${'\u0351'.repeat(12)}`, '👩\u200d'.repeat(20)]],
])('names are refused as: %s', (cause, names) => {
  for (const name of names) expect(() => readName(name)).toThrow(cause);
});

onBothDatabases((open) => {
  test('names in any script come back to the letter', async () => {
    const { as } = await openShop(await open());
    for (const name of KEPT) await as(null).score(1, { name });
    expect((await as(null).top('?limit=100')).map(({ name }) => name)).toEqual(KEPT);
  });

  test('after a name is refused, by the server or by its owner, the run can go with another', async () => {
    const { as, standings } = await openShop(await open(), { allowName: async (name) => name !== 'Admin' });
    const run = await as('ann').prepare(4);
    for (const name of ['A\0', ' Ad\u200bmin '])
      expect(await as('ann').send({ ...run, name })).toMatchObject({ status: 400, error: 'name' });
    await as('ann').send({ ...run, name: ' Ann ' });
    expect(await standings()).toEqual(['Ann 4']);
  });
});
