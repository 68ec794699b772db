import { Random } from '../../dist/core/random.js';
import {
  afterTest,
  button,
  click,
  createGame,
  createPilot,
  EVENTS,
  expect,
  frames,
  manualFrames,
  mount,
  mountFrame,
  next,
  playFor,
  spy,
  TAGS,
  ticksOf,
  until,
} from './support/page.js';

describe('life cycle', () => {
  it('keeps its run and one loop when it is moved', async () => {
    const game = await mount('<gem-rush></gem-rush><section></section>');
    const clock = manualFrames();
    game.start();
    await clock.advance(250);
    game.nextElementSibling.append(game);
    await clock.advance(250);
    expect([game.phase, ticksOf(game), clock.pending]).to.deep.equal(['playing', 40, 1]);
  });

  it('keeps its run and its styles in another document', async () => {
    const frame = await mountFrame({ srcdoc: '<!doctype html><html lang="de"><body>', height: 300 });
    const game = await mount('<gem-rush></gem-rush>');
    game.start();
    await playFor(game, 5);
    const ticks = ticksOf(game);
    const requests = spy(window, 'requestAnimationFrame');
    frame.contentDocument.body.append(game);
    await until(() => ticksOf(game) > ticks + 5);
    expect([game.offsetWidth, requests.length]).to.deep.equal([720, 0]);
    expect(game.shadowRoot.textContent).to.contain('Punkte');
  });

  for (const tag of TAGS) {
    it(`<${tag}> leaves no listener, observer or frame when it is removed mid-run`, async () => {
      const listeners = spy(EventTarget.prototype, 'addEventListener');
      const observers = [ResizeObserver, IntersectionObserver, MutationObserver].map(({ prototype }) => [
        spy(prototype, 'observe'),
        spy(prototype, 'disconnect'),
      ]);
      const clock = manualFrames();
      const game = await mount(`<${tag}></${tag}>`);
      await click(button(game, 'start'));
      await clock.advance(200);
      for (const [, disconnects] of observers) disconnects.length = 0;
      game.remove();
      await game.updateComplete;

      const outside = listeners.filter(
        ({ self }) => self === window || self === document || self instanceof MediaQueryList,
      );
      expect(outside.length).to.be.above(3);
      expect(
        outside.filter(({ args }) => !args[2]?.signal?.aborted).map(({ args }) => args[0]),
      ).to.deep.equal([]);
      for (const [observes, disconnects] of observers)
        expect(observes.every(({ self }) => disconnects.some((call) => call.self === self))).to.equal(true);
      expect([clock.pending, game.phase]).to.deep.equal([0, 'paused']);
    });
  }

  it('takes properties that were set before its script loaded, lets later writes win, and can load twice', async () => {
    const frame = await mountFrame({
      srcdoc: `<scroll-shooter lives="2" enemies="1"></scroll-shooter>
        <script>
          errors = []; onerror = (message) => errors.push(message);
          game = Object.assign(document.querySelector('scroll-shooter'), { lives: 7, speed: 2, seed: 'early', labels: { score: 'Mine' } });
        </script>
        <script src="/dist/cdn/scroll-shooter.js"></script>
        <script>game.speed = 3; game.start(); opening = game.snapshot();</script>
        <script src="/dist/cdn/scroll-shooter.js"></script><script src="/dist/cdn/all.js"></script>`,
    });
    const { game, errors, opening } = frame.contentWindow;
    await frames();
    expect(JSON.stringify(opening)).to.equal(
      JSON.stringify(
        createGame('scroll-shooter', { lives: 7, speed: 3, enemies: 1, seed: 'early' }).snapshot(),
      ),
    );
    expect([game.speed, errors.length, game.shadowRoot.textContent.includes('Mine')]).to.deep.equal([
      3,
      0,
      true,
    ]);
    game.setAttribute('lives', '4');
    expect(game.lives).to.equal(4);
  });

  it('works under another tag name, from the modules, inside a Lit parent', async () => {
    const [{ GemRush }, { html, render }] = await Promise.all([
      import('../../dist/elements.js'),
      import('lit'),
    ]);
    customElements.define('our-game', GemRush);
    const parent = await mount('<div></div>');
    const show = (speed) =>
      render(
        html`<our-game .speed=${speed}><b slot="score" data-game="seconds-left">${speed}</b></our-game>`,
        parent,
      );
    show(2);
    await frames();
    expect(parent.textContent).to.equal('20');
    show(3);
    await frames();
    expect([parent.firstElementChild.speed, parent.textContent]).to.deep.equal([3, '20']);
  });
});

describe('policies', () => {
  for (const tag of TAGS) {
    for (const [name, page, attributes] of [
      ['a strict content policy', 'strict', {}],
      ['a sandbox', 'plain', { sandbox: 'allow-scripts' }],
    ]) {
      it(`<${tag}> plays with full art under ${name}`, async () => {
        const reported = next(window, 'message');
        await mountFrame({ ...attributes, src: `/tests/browser/pages/${page}.html#${tag}` });
        const { colours, ...report } = (await reported).data;
        expect(report).to.deep.equal({
          faults: [],
          problems: attributes.sandbox ? ['storage'] : [],
          display: 'flex',
        });
        expect(colours).to.be.above(4);
      });
    }
  }
});

describe('a monkey', () => {
  for (const tag of TAGS) {
    it(`finds no exception, second gameover or second loop in <${tag}>`, async () => {
      const game = await mount(`<div><${tag} style="width: 120px"></${tag}></div><div></div>`);
      const homes = [...game.parentElement.parentElement.children];
      const clock = manualFrames();
      const random = new Random(tag);
      const errors = [];
      const onError = (event) => errors.push(event.reason ?? event.message);
      for (const type of ['error', 'unhandledrejection']) {
        addEventListener(type, onError);
        afterTest(() => removeEventListener(type, onError));
      }

      const recorded = createGame(tag, { seed: 1 });
      while (recorded.tick < 60) recorded.step({ action: true });
      const values = ['', '1', '4', '0', '99', 'false', 'junk', 'none', '5%'];
      const settable = game.constructor.observedAttributes.filter((name) => !/image|tile|storage/.test(name));
      const moves = [
        ...[
          'start',
          'start',
          'start',
          'pause',
          'resume',
          'resume',
          'stop',
          'reset',
          'focus',
          'blur',
          'snapshot',
          'replay',
          'remove',
        ].map((method) => () => game[method]()),
        () => game.setAttribute(random.pick(settable), random.pick(values)),
        () => game.removeAttribute(random.pick([...settable, 'disabled', 'disabled'])),
        () => random.pick(homes).append(game),
        () => random.pick(homes).append(game),
        () =>
          (game.pilot = random.pick([null, createPilot(tag), () => (random.chance(0.1) && meddle(), {})])),
        () => game.playReplay(random.pick([game.replay(), recorded.replay()])),
        () => game.shadowRoot.querySelector('.dialog button:last-child')?.click(),
      ];
      let budget = 0;
      const meddle = () => budget-- > 0 && random.pick(moves)();

      const story = [];
      for (const type of EVENTS) {
        game.addEventListener(type, ({ detail }) =>
          story.push(detail?.phase ? `${detail.previous}>${detail.phase}` : type),
        );
        game.addEventListener(type, () => random.chance(0.4) && meddle());
      }
      for (let step = 0; step < 1500; step++) {
        budget = 5;
        meddle();
        if (random.chance(0.4)) await clock.advance(200, 100);
        expect(clock.pending).to.be.at.most(game.isConnected ? 1 : 0);
      }

      const phases = story.filter((entry) => entry.includes('>')).map((entry) => entry.split('>'));
      phases.slice(1).forEach(([previous], i) => expect(previous).to.equal(phases[i][1]));
      const endings = story.filter((entry) => /gameover|>over/.test(entry)).map((entry) => entry.slice(-5));
      expect(endings.length).to.be.above(20);
      expect(endings.join('')).to.match(/^(>overeover)+$/);
      expect(errors).to.deep.equal([]);
    });
  }
});
