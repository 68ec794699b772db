import { expect, manualFrames, mount, verifyReplay } from './support/page.js';

const fixtures = await (await fetch('/tests/fixtures/replays.json')).json();

describe('recorded replays', () => {
  fixtures.forEach(({ game: tag, replay, snapshot }, index) => {
    it(`${tag} (${index}) gives the same final snapshot as in Node`, async () => {
      expect(verifyReplay(replay)).to.include({ valid: true, score: snapshot.score, ticks: snapshot.tick });
      const game = await mount(`<${tag} style="width: 60px"></${tag}>`);
      const clock = manualFrames();
      game.playReplay(replay);
      while (game.phase === 'playing') await clock.advance(5000, 100);
      expect(game.snapshot()).to.deep.equal(snapshot);
    });
  });

  for (const [type, load] of [
    ['module', `import { verifyReplay } from '${location.origin}/dist/headless.js';`],
    [
      'classic',
      `importScripts('${location.origin}/dist/cdn/headless.js'); const { verifyReplay } = ScrollShooterHeadless;`,
    ],
  ]) {
    it(`verify in a ${type} worker`, async () => {
      const code = `${load} postMessage(${JSON.stringify(fixtures.map(({ replay }) => replay))}.map((replay) => verifyReplay(replay).score));`;
      const worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })), { type });
      const { data } = await new Promise((onmessage, onerror) =>
        Object.assign(worker, { onmessage, onerror }),
      );
      worker.terminate();
      expect(data).to.deep.equal(fixtures.map(({ snapshot }) => snapshot.score));
    });
  }
});
