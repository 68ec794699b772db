import {
  button,
  createGame,
  createPilot,
  expect,
  frames,
  inside,
  manualFrames,
  mount,
  record,
  TAGS,
  textOf,
  until,
} from './support/page.js';

await import('axe-core/axe.min.js');

async function expectNoViolations(game, screen) {
  await frames(2);
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
  const { violations } = await window.axe.run(game, {
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
  });
  expect(violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html}`)).to.deep.equal([]);
}

describe('access', () => {
  for (const tag of TAGS) {
    it(`<${tag}> has no axe violation in any phase`, async () => {
      const game = await mount(
        `<${tag} speed="0.25" duration="600" player-name="Ada" touch-controls="always" muted></${tag}>`,
      );
      const screens = {
        title: () => {},
        help: () => button(game, 'help').click(),
        playing: () => game.start(),
        paused: () => game.pause(),
        over: () => game.stop(),
      };
      for (const [screen, show] of Object.entries(screens)) {
        show();
        await expectNoViolations(game, screen);
      }
    });
  }

  it('announces the phase, the score now and then, and the result', async () => {
    const game = await mount('<gem-rush seed="1" duration="12" style="width: 200px"></gem-rush>');
    const clock = manualFrames();
    const heard = [];
    game.focus();
    game.pilot = createPilot('gem-rush');
    game.start();
    while (game.phase === 'playing') {
      await clock.advance(50);
      const message = textOf(inside(game, '[aria-live]'));
      if (message !== heard.at(-1)) heard.push(message);
    }
    expect(game.score).to.be.above(10);
    expect(heard.join('|')).to.match(
      new RegExp(`^Playing(\\|Score \\d+){3}\\|Time’s up! Score ${game.score} Best 0$`),
    );
  });

  it('announces nothing for a demo that plays by itself', async () => {
    const game = await mount('<gem-rush></gem-rush>');
    game.pilot = createPilot('gem-rush');
    game.start();
    await until(() => game.score > 0);
    expect(textOf(inside(game, '[aria-live]'))).to.equal('');
  });
});

describe('language', () => {
  for (const [lang, help] of [
    ['de', 'Anleitung'],
    ['es-MX', 'Cómo jugar'],
    ['FR-ca', 'Règles'],
    ['ja', '遊び方'],
    ['pt-BR', 'How to play'],
    ['not a tag!', 'How to play'],
  ]) {
    it(`lang="${lang}" gives "${help}"`, async () => {
      const game = await mount(`<div lang="${lang}"><star-raid></star-raid></div>`);
      expect(textOf(button(game, 'help'))).to.equal(help);
    });
  }

  it('is inherited through a shadow root, follows a change, and formats numbers by region', async () => {
    localStorage.setItem('gem-rush:numbers', '{"version":1,"best":12345}');
    const outer = await mount('<div lang="de"></div>');
    outer.attachShadow({ mode: 'open' }).innerHTML = '<gem-rush storage-key="numbers"></gem-rush>';
    const game = outer.shadowRoot.firstElementChild;
    await frames();
    expect(textOf(inside(game, '.best'))).to.equal('Rekord 12.345');
    outer.lang = 'de-CH';
    await frames();
    expect(textOf(inside(game, '.best'))).to.match(/^Rekord 12[’']345$/);
  });

  it('keeps the built-in text where a label function has none', async () => {
    const game = await mount('<gem-rush lang="es"></gem-rush>');
    game.labels = { start: () => undefined, help: () => null };
    await game.updateComplete;
    expect([button(game, 'start'), button(game, 'help')].map(textOf)).to.deep.equal([
      'Empezar',
      'Cómo jugar',
    ]);
  });

  it('takes labels as strings or functions, and survives one that throws', async () => {
    const game = await mount(
      '<scroll-shooter speed="4" obstacle-rate="1%" lives="99" style="width: 200px"></scroll-shooter>',
    );
    const log = record(game, ['problem']);
    const clock = manualFrames();
    game.labels = {
      start: 'Começar',
      help: () => JSON.parse('{'),
      levelUp: ({ level }) => `Fase ${level * 10}`,
    };
    await frames();
    expect([textOf(button(game, 'start')), textOf(button(game, 'help')), log.length]).to.deep.equal([
      'Começar',
      'How to play',
      1,
    ]);
    game.start();
    await clock.advance(30_300, 100);
    expect(textOf(inside(game, '.banner'))).to.equal('Fase 20');
  });
});

describe('text', () => {
  for (const tag of ['block-tank', 'star-raid']) {
    it(`markup in a name, label, seed or replay stays text in <${tag}>`, async () => {
      const markup = '<img src=x>';
      const game = await mount(`<${tag}><b slot="score" data-game="player-name"></b></${tag}>`);
      Object.assign(game, { playerName: markup, seed: markup, labels: { stopped: markup } });
      game.playReplay(createGame(tag, { seed: markup }).replay());
      await until(() => inside(game, '.over h2'));
      expect([game, inside(game, '.over h2'), inside(game, '.over .name')].map(textOf)).to.deep.equal([
        markup,
        markup,
        markup,
      ]);
      expect([inside(game, 'img'), game.querySelector('img')]).to.deep.equal([null, null]);
    });
  }
});
