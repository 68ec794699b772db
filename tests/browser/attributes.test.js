import { propertyOf, READINGS } from '../support/readings.js';
import {
  button,
  click,
  createGame,
  expect,
  frames,
  inside,
  manualFrames,
  mount,
  playFor,
  record,
  replace,
  SHORT_RUN,
  ticksOf,
  textOf,
  until,
  verifyReplay,
} from './support/page.js';

describe('reading values', () => {
  for (const [attribute, typed, value, fault] of READINGS) {
    it(`${attribute}=${JSON.stringify(typed)} is ${value}`, async () => {
      const game = await mount('<scroll-shooter></scroll-shooter>');
      const log = record(game, ['problem']);
      game.setAttribute(attribute, typed);
      expect(game[propertyOf(attribute)]).to.equal(value);
      await game.updateComplete;
      expect(log.map(({ message }) => message.includes(fault))).to.deep.equal(fault ? [true] : []);
    });
  }

  it('removed, null and undefined are the default, silently, and so is the way that Vue unsets a number', async () => {
    const game = await mount('<scroll-shooter speed="2" lives="3" enemies="9" muted></scroll-shooter>');
    const log = record(game, ['problem']);
    game.removeAttribute('muted');
    game.lives = null;
    game.enemies = undefined;
    game.hitbox = 0;
    game.removeAttribute('hitbox');
    await game.updateComplete;
    expect([game.muted, game.lives, game.enemies, game.hitbox, game.speed, log]).to.deep.equal([
      false,
      1,
      3,
      0.6,
      2,
      [],
    ]);
  });
});

describe('changes during a run', () => {
  it('apply at once, except for next-run options', async () => {
    const game = await mount('<scroll-shooter></scroll-shooter>');
    game.start();
    Object.assign(game, { speed: 2, enemies: 7, lives: 4, hitbox: 1 });
    await playFor(game, 1);
    expect(game.snapshot().options).to.include({ speed: 2, enemies: 7, lives: 1, hitbox: 0.6 });
    game.stop();
    game.start();
    expect(game.livesLeft).to.equal(4);
  });

  it('slow mode is a change of speed that the replay shows, and the page can turn it off', async () => {
    const game = await mount('<gem-rush muted></gem-rush>');
    await click(button(game, 'slow'));
    await click(button(game, 'start'));
    expect(game.speed).to.equal(0.6);
    expect(verifyReplay(game.replay(), {}).message).to.contain('speed was 0.6');
    game.reset();
    game.slowMode = 'off';
    await game.updateComplete;
    expect([game.speed, button(game, 'slow')]).to.deep.equal([1, null]);
  });
});

describe('figures', () => {
  it('the HUD shows a target score beside the score', async () => {
    const game = await mount('<gem-rush target-score="1200"></gem-rush>');
    expect(textOf(inside(game, '.figure.score'))).to.equal('Score 0 / 1,200');
    game.targetScore = 0;
    await game.updateComplete;
    expect(textOf(inside(game, '.figure.score'))).to.equal('Score 0');
  });

  it('data-game writes inside markup that wraps the figure, and beside an icon', async () => {
    const game = await mount(
      `<gem-rush><p slot="score" data-game="seconds-left"> <b><i>?</i></b> </p>
       <p slot="score" data-game="seconds-left"><img alt=""></p></gem-rush>`,
    );
    expect([...game.children].map(({ innerHTML }) => innerHTML.trim())).to.deep.equal([
      '<b><i>20</i></b>',
      '<img alt="">20',
    ]);
  });
});

describe('end-dialog', () => {
  async function crash(endDialog, isFocused) {
    const alerts = [];
    replace(window, 'alert', (message) => alerts.push(message));
    const game = await mount(
      `<scroll-shooter seed="1" muted end-dialog="${endDialog}" ${SHORT_RUN['scroll-shooter']}></scroll-shooter>`,
    );
    game.addEventListener('gameover', () => alerts.push('gameover'));
    if (isFocused) game.focus();
    game.start();
    await until(() => game.phase === 'over');
    await frames(6);
    return { game, alerts };
  }

  it('native alerts after the crash, for a focused game only', async () => {
    expect((await crash('native', true)).alerts).to.deep.equal(['gameover', 'Game over\nScore 0\nBest 0']);
  });

  it('native leaves an unfocused game quiet', async () => {
    expect((await crash('native', false)).alerts).to.deep.equal(['gameover']);
  });

  it('native leaves a prompt on the field, and a click on it begins another run', async () => {
    const { game } = await crash('native', true);
    expect([textOf(inside(game, '.overlay')), inside(game, '.dialog')]).to.deep.equal([
      'Click to play',
      null,
    ]);
    await click(inside(game, 'canvas'));
    expect(game.phase).to.equal('playing');
  });

  it('none shows no end screen, and the HUD offers another run', async () => {
    const { game } = await crash('none', true);
    expect(inside(game, '.overlay')).to.equal(null);
    await click(button(game, 'start'));
    expect(game.phase).to.equal('playing');
  });
});

describe('pilot and playReplay', () => {
  it('a pilot that throws is removed with one problem, and the run goes on', async () => {
    const game = await mount('<gem-rush></gem-rush>');
    const log = record(game, ['problem']);
    game.pilot = () => JSON.parse('{');
    game.start();
    await playFor(game, 10);
    expect([game.pilot, game.phase, log.map(({ code }) => code)]).to.deep.equal([null, 'playing', ['pilot']]);
  });

  it('a bad replay, or one of another game, raises a problem and leaves the run as it is', async () => {
    const game = await mount('<gem-rush></gem-rush>');
    const log = record(game, ['problem']);
    game.start();
    expect(
      ['junk', undefined, createGame('star-raid').replay()].map((replay) => game.playReplay(replay)),
    ).to.deep.equal([false, false, false]);
    await game.updateComplete;
    expect([game.phase, ...log.map(({ code }) => code)]).to.deep.equal([
      'playing',
      'replay',
      'replay',
      'replay',
    ]);
  });

  it('a replay that was taken mid-run ends as stopped, and sets no best', async () => {
    const game = await mount('<block-tank></block-tank>');
    const twin = createGame('block-tank', { startLevel: 5 });
    for (let i = 0; i < 30; i++) twin.step();
    const clock = manualFrames();
    game.playReplay(twin.replay());
    await clock.advance(1000);
    expect([game.snapshot().outcome, ticksOf(game), game.level, game.best, game.startLevel]).to.deep.equal([
      'stopped',
      30,
      5,
      0,
      1,
    ]);
  });
});
