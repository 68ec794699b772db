import { expect, test, vi } from 'vitest';
import { createScoreServer, type ScoreServerSettings } from '../../src/server.js';

const board = (more: object): object => ({ boards: { weekly: { game: 'gem-rush', ...more } } });
const codes = (given: unknown): object => board({ prize: { score: 1, codes: given }, anonymous: true });

test.each<[object, string]>([
  [{ db: undefined }, '`db` must have query(text, values)'],
  [{ db: 'postgres://shop' }, '`db` must have query(text, values)'],
  [{ identity: () => null }, 'has no "identity": expected one of db, boards, identify'],
  [{ identify: 'cookie' }, '`identify` is "cookie": expected a function.'],
  [{ boards: undefined }, '`boards` must name a board'],
  [{ boards: [{ game: 'gem-rush' }] }, '`boards` must name a board'],
  [{ boards: { weekly: 'gem-rush' } }, 'board "weekly". The board is a string: expected an object'],
  [{ boards: { 'a/b': { game: 'gem-rush' } } }, 'board "a/b". Its name goes in a URL'],
  [{ boards: { '..': { game: 'gem-rush' } } }, 'Its name goes in a URL'],
  [board({ game: 'constructor' }), 'There is no game "constructor": expected one of scroll-shooter'],
  [board({ maxticks: 5 }), 'has no "maxticks"'],
  [board({ maxTicks: 0 }), '`maxTicks` is "0": expected a whole number from 1 to 720000.'],
  [board({ options: { sped: 2 } }), 'gem-rush has no option "sped"'],
  [board({ options: { speed: 9 } }), 'speed="9" is out of range'],
  [board({ options: { seed: 'daily' } }), 'each ticket brings its own'],
  [board({ anonymous: 'false' }), '`anonymous` is "false": expected true or false.'],
  [board({ prize: { score: 1, codes: ['SECRET'] } }), 'A `prize` needs `identify`, or `anonymous: true`'],
  [board({ prize: { codes: ['SECRET'] } }), '`prize.score` is "undefined"'],
  [board({ prize: { score: 'lots' } }), '`prize.score` is "lots"'],
  [board({ prize: { score: 1, code: 'SECRET' } }), '`prize` has no "code"'],
  [board({ prize: 'SECRET' }), '`prize` is a string: expected an object'],
  [codes(Buffer.from('SECRET')), '`codes` must be an array of strings, or text'],
  [codes(['SECRET', 7]), 'Item 2 of `codes` is not a string.'],
  [codes('SECRET\n\nSECRET2,10%'), 'Line 3 of `codes` has a comma'],
  [codes(Buffer.from('\ufeffSECRET', 'utf16le').toString()), 'save the file as UTF-8'],
  [codes(['SECRET'.repeat(100)]), 'Item 1 of `codes` is longer than 500 characters.'],
  [{ rateLimit: 10 }, '`rateLimit` is a number: expected an object'],
  [{ rateLimit: { requests: 0 } }, '`rateLimit.requests` is "0"'],
  [{ rateLimit: { by: 'address' } }, '`rateLimit.by` is "address"'],
  [{ origins: 'https://shop.example' }, '`origins` must be an array'],
  [{ origins: ['shop.example'] }, '`origins` has "shop.example"'],
  [{ origins: ['https://*.example'] }, '`origins` has "https://*.example"'],
])(
  'misconfiguration %#, before the database is touched and with no code shown: %j',
  async (settings, cause) => {
    const query = vi.fn();
    const creating = createScoreServer({ db: { query }, ...board({}), ...settings } as ScoreServerSettings);
    await expect(creating).rejects.toThrow(cause);
    await expect(creating).rejects.not.toThrow('SECRET');
    expect(query).not.toHaveBeenCalled();
  },
);

test('a database that is down at the start is named to the owner', async () => {
  const query = (): Promise<never> =>
    Promise.reject(Object.assign(new AggregateError([]), { code: 'ECONNREFUSED' }));
  await expect(
    createScoreServer({ db: { query }, boards: { weekly: { game: 'gem-rush' } } }),
  ).rejects.toThrow("The score server's database failed: ECONNREFUSED");
});
