import { expect, mount, mountFrame, record, replace, spy, until } from './support/page.js';

const KEY = 'block-tank:mine';
const mountTank = (attributes = 'storage-key="mine"') => mount(`<block-tank ${attributes}></block-tank>`);

/** The tank's result is its level, so a run that is stopped at once reaches exactly this. */
function reach(game, level) {
  game.startLevel = level;
  game.start();
  game.stop();
}

describe('the best result', () => {
  beforeEach(() => localStorage.clear());

  it('stays in memory, and storage is never touched, without a key', async () => {
    const calls = ['getItem', 'setItem'].map((name) => spy(Storage.prototype, name));
    const game = await mountTank('');
    reach(game, 4);
    reach(game, 2);
    expect([game.best, calls.flat().length]).to.deep.equal([4, 0]);
  });

  it('opens format 1 and writes format 1', async () => {
    localStorage.setItem(KEY, '{"version":1,"best":5}');
    const game = await mountTank();
    expect(game.best).to.equal(5);
    reach(game, 6);
    expect(localStorage.getItem(KEY)).to.equal('{"version":1,"best":6}');
  });

  it('is filed under the key that the run began with', async () => {
    const game = await mountTank('storage-key="mine" start-level="3"');
    game.start();
    game.storageKey = 'other';
    game.stop();
    expect([{ ...localStorage }, game.best]).to.deep.equal([{ [KEY]: '{"version":1,"best":3}' }, 0]);
  });

  for (const stored of ['{oops', 'null', '{"version":1,"best":"9"}', '{"version":2,"best":1}']) {
    it(`leaves ${stored} alone, with one problem`, async () => {
      localStorage.setItem(KEY, stored);
      const log = record(document, ['problem']);
      const game = await mountTank();
      reach(game, 3);
      await game.updateComplete;
      expect([localStorage.getItem(KEY), game.best, log.map(({ code }) => code)]).to.deep.equal([
        stored,
        3,
        ['storage'],
      ]);
    });
  }

  it('is kept in memory when storage is full', async () => {
    replace(Storage.prototype, 'setItem', () => JSON.parse('{'));
    const game = await mountTank();
    const log = record(game, ['problem']);
    reach(game, 3);
    await game.updateComplete;
    expect([game.best, log[0].message]).to.deep.equal([
      3,
      `The best result cannot be kept under "${KEY}": storage is full or blocked.`,
    ]);
  });

  it('is written again when another window overwrites it with a worse one, but not when that removes it', async () => {
    const other = (await mountFrame({ src: '/tests/browser/pages/empty.html', height: 10 })).contentWindow
      .localStorage;
    const game = await mountTank();
    reach(game, 9);
    other.setItem(KEY, '{"version":1,"best":2}');
    await until(() => other.getItem(KEY) === '{"version":1,"best":9}');
    other.removeItem(KEY);
    await until(() => game.best === 0);
    expect(other.getItem(KEY)).to.equal(null);
  });
});
