import { describe, expect, test } from 'vitest';
import { createGame, createPilot, verifyReplay } from '../../src/headless.js';
import traces from '../fixtures/traces.json';
import surface from './0.1/surface.json';

/** Writes a replay of one idle tick from the description of format 1 alone. */
function writeReplay(game, options) {
  const header = Buffer.from(JSON.stringify([game, 1, 'seed', options, [], true])).toString('base64url');
  const text = `1${header.length.toString(16).padStart(5, '0')}${header}A`;
  const sum = [...text].reduce(
    (state, letter) => Math.imul(state ^ letter.charCodeAt(0), 0x01000193),
    0x811c9dc5,
  );
  return text + (sum >>> 0).toString(16).padStart(8, '0');
}

describe.each(Object.entries(surface.games))('0.1, headless: %s', (name, frozen) => {
  const options = Object.values({ ...surface.attributes, ...frozen.attributes });

  test('a run has its members, and exactly the options of 0.1 in snapshots and verdicts', () => {
    const game = createGame(name, { seed: 7 });
    expect([game.tick, game.score, game.over, game.seed]).toEqual([0, 0, false, '7']);
    expect(game.step(createPilot(name)(game.snapshot()))).toEqual([]);
    expect(Object.keys(game.snapshot())).toEqual(expect.arrayContaining(frozen.snapshot.split(' ')));
    expect(game.snapshot().options).toStrictEqual(frozen.ruleOptions);
    game.stop();
    expect([game.over, game.step({}), game.tick]).toEqual([true, [], 1]);

    const verdict = verifyReplay(game.replay(), { game: name, seed: 7, options: {}, maxTicks: 1 });
    expect(verdict).toMatchObject({ valid: true, game: name, seed: '7', outcome: 'stopped', ticks: 1 });
    expect(verdict.options).toStrictEqual(frozen.ruleOptions);
  });

  test('a new run is five buttons a tick, in replay format 1', () => {
    const game = createGame(name);
    for (const control of ['left', 'right', 'up', 'down', 'action']) game.step({ [control]: true });
    const replay = game.replay();
    expect(replay[0]).toBe('1');
    expect(replay.slice(6 + parseInt(replay.slice(1, 6), 16), -8)).toBe('BCEIQ');
  });

  test('takes every option at its default, limits and keywords, and throws beyond them', () => {
    for (const { property, default: fallback, min, max, words = [] } of options) {
      for (const value of [fallback, min, max, ...words].filter((each) => each !== undefined)) {
        const { options: inForce } = createGame(name, { [property]: value }).snapshot();
        if (property in frozen.ruleOptions) expect(inForce[property], property).toBe(value);
      }
      if (min !== undefined)
        expect(() => createGame(name, { [property]: min - 1 }), property).toThrow(RangeError);
    }
    expect(() => createGame(name, { noSuchOption: 1 })).toThrow(RangeError);
  });

  test('a server of 0.1 accepts a classic landscape run, and no other kind', () => {
    const expected = { game: name, seed: 'seed', options: {} };
    const verdictOn = (more) => verifyReplay(writeReplay(name, { ...frozen.ruleOptions, ...more }), expected);
    expect(verdictOn({})).toMatchObject({ valid: true, ticks: 1 });
    for (const more of [
      { mode: 'arcade' },
      { mode: 'collect' },
      { orientation: 'portrait' },
      { duration: 45 },
    ])
      expect(verdictOn(more).valid, JSON.stringify(more)).toBe(false);
  });

  test('a verdict on a run of revision 1 has exactly the options that it had', () => {
    const { replay, verdict } = traces.find(({ game, revision }) => game === name && revision === 1);
    expect(verifyReplay(replay).options).toStrictEqual(verdict.options);
  });
});

const { replay, verdict } = surface.run;

test.each([
  ['malformed', replay.slice(0, -1), undefined],
  ['unsupported', writeReplay('no-such-game', {}), undefined],
  ['game', replay, { game: 'gem-rush', options: verdict.options }],
  ['seed', replay, { seed: 'other', options: verdict.options }],
  ['too-long', replay, { maxTicks: verdict.ticks - 1, options: verdict.options }],
  ['options', replay, {}],
])('0.1, headless: a refusal keeps the reason %s', (reason, given, expected) => {
  expect(verifyReplay(given, expected)).toMatchObject({ valid: false, reason, message: expect.any(String) });
});
