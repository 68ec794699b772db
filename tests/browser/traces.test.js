import { expect, verifyReplay } from './support/page.js';

const traces = await (await fetch('/tests/fixtures/traces.json')).json();

describe('traced runs', () => {
  for (const { game, revision, name, replay, verdict } of traces) {
    it(`${game}, revision ${revision}, ${name}, has the verdict that it had in Node`, () => {
      expect(verifyReplay(replay)).to.deep.include(verdict);
    });
  }
});
