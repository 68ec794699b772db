import {
  click,
  createPilot,
  expect,
  frames,
  manualFrames,
  mount,
  playFor,
  replace,
  spy,
  TAGS,
  ticksOf,
  until,
} from './support/page.js';

describe('time', () => {
  it('is the same game at 30, 60, 144 and 240 Hz', async () => {
    const game = await mount('<scroll-shooter seed="3" style="width: 140px"></scroll-shooter>');
    const clock = manualFrames();
    const pilot = createPilot('scroll-shooter');
    const states = [];
    game.pilot = (snapshot) => (snapshot.tick === 190 && states.push(snapshot), pilot(snapshot));
    for (const hertz of [30, 60, 144, 240]) {
      game.reset();
      game.start();
      await clock.advance(2000 + 1000 / hertz, 1000 / hertz);
      expect(ticksOf(game)).to.be.within(199, 201);
    }
    expect(states).to.deep.equal(Array(4).fill(states[0]));
  });

  it('draws between ticks, so the field moves in every frame at 240 Hz', async () => {
    const game = await mount('<scroll-shooter speed="2" enemies="0"></scroll-shooter>');
    const clock = manualFrames();
    game.start();
    await clock.advance(50, 25);
    const draws = spy(CanvasRenderingContext2D.prototype, 'drawImage');
    const tops = [];
    for (let i = 0; i < 20; i++) {
      draws.length = 0;
      await clock.advance(1000 / 240, 1000 / 240);
      tops.push(draws[0].args[2]);
    }
    tops.slice(1).forEach((top, i) => expect(top - tops[i]).to.be.within(1, 2));
  });

  const interruptions = {
    'a hidden tab': () => {
      const setHidden = (hidden) => (
        replace(document, 'hidden', hidden),
        document.dispatchEvent(new Event('visibilitychange'))
      );
      setHidden(true);
      return () => setHidden(false);
    },
    'scrolling away': () => (scrollTo(0, 2500), () => scrollTo(0, 0)),
    'display: none': (game) => ((game.hidden = true), () => (game.hidden = false)),
  };

  for (const [name, interrupt] of Object.entries(interruptions)) {
    for (const isPiloted of [false, true]) {
      it(`${name} pauses, and ${isPiloted ? 'a pilot goes on by itself' : 'a person resumes for themselves'}`, async () => {
        const game = await mount('<div style="height: 5000px"><gem-rush></gem-rush></div>');
        if (isPiloted) game.pilot = () => ({});
        game.start();
        await playFor(game, 2);
        const end = interrupt(game);
        await until(() => game.phase === 'paused');
        const ticks = ticksOf(game);
        const requests = spy(window, 'requestAnimationFrame');
        await frames(5);
        expect([ticksOf(game), requests.length]).to.deep.equal([ticks, 0]);
        end();
        await frames(5);
        if (isPiloted) await until(() => ticksOf(game) > ticks);
        expect(game.phase).to.equal(isPiloted ? 'playing' : 'paused');
      });
    }
  }

  it('a game that is shown and started in one task plays', async () => {
    const game = await mount('<gem-rush hidden></gem-rush>');
    game.hidden = false;
    game.start();
    await playFor(game, 10);
    expect(game.phase).to.equal('playing');
  });

  it('a page that resumes on every pause does not spin, in a hidden tab or after removal', async () => {
    const game = await mount('<gem-rush></gem-rush>');
    let resumes = 0;
    game.start();
    game.addEventListener('phasechange', () => game.phase === 'paused' && ++resumes < 100 && game.resume());
    interruptions['a hidden tab']();
    await frames();
    game.remove();
    await frames();
    expect(resumes).to.be.within(2, 10);
  });

  it('focus leaving pauses a person', async () => {
    const game = await mount('<input><gem-rush></gem-rush>');
    game.focus();
    game.start();
    await click(game.previousElementSibling);
    expect(game.phase).to.equal('paused');
  });

  it('a stall never makes it race: a person is paused, and a pilot loses the time', async () => {
    const game = await mount('<gem-rush></gem-rush>');
    const clock = manualFrames();
    game.start();
    await clock.advance(50);
    await clock.advance(5000, 5000);
    expect([game.phase, ticksOf(game)]).to.deep.equal(['paused', 0]);
    game.pilot = () => ({});
    await clock.advance(50);
    await clock.advance(5000, 5000);
    expect([game.phase, ticksOf(game)]).to.deep.equal(['playing', 10]);
  });

  for (const tag of TAGS) {
    it(`<${tag}> asks for no frames or timers in ready, paused or over`, async () => {
      const game = await mount(`<${tag} speed="4" lives="99"></${tag}>`);
      const clock = manualFrames();
      const timers = [spy(window, 'setTimeout'), spy(window, 'setInterval')];
      game.pilot = createPilot(tag);
      for (const method of ['reset', 'start', 'pause', 'resume', 'stop']) {
        game[method]();
        await clock.advance(1500, 100);
        expect(clock.pending, method).to.equal(game.phase === 'playing' ? 1 : 0);
      }
      expect(timers.flat()).to.have.length(0);
    });
  }
});
