import {
  afterTest,
  button,
  click,
  clickAt,
  createPilot,
  expect,
  frames,
  hold,
  inside,
  manualFrames,
  mount,
  playFor,
  press,
  record,
  release,
  replace,
  textOf,
  ticksOf,
  until,
} from './support/page.js';

/** A run by a person's keys, which has scored and is still going. */
async function scoring(attributes = '', content = '') {
  const game = await mount(
    `<scroll-shooter seed="1" enemies="40" obstacle-rate="0" muted ${attributes}>${content}</scroll-shooter>`,
  );
  game.focus();
  await press('Enter');
  await hold(' ');
  await until(() => game.score > 0);
  await release(' ');
  return game;
}

const isShown = (node) => node !== null && node.offsetWidth > 0;

function recordErrors() {
  const errors = [];
  replace(window, 'reportError', (error) => errors.push(error.message));
  return errors;
}

describe('results', () => {
  it('a person who goes back to the title, or leaves the page, keeps a record', async () => {
    for (const leave of [
      (game) => click(button(game, 'reset')),
      () => dispatchEvent(new Event('pagehide')),
    ]) {
      const game = await scoring();
      await press('p');
      const { score } = game;
      await leave(game);
      expect(game.best).to.equal(score);
      game.remove();
    }
  });

  it('the end screen says what kind of run it was, beside a slotted result too', async () => {
    const game = await mount('<gem-rush muted><h2 slot="over">Done</h2></gem-rush>');
    const kinds = [];
    for (const prepare of [() => {}, () => button(game, 'slow').click(), () => (game.pilot = () => ({}))]) {
      game.reset();
      await game.updateComplete;
      prepare();
      game.start();
      game.stop();
      const kind = inside(game, '.kind');
      kinds.push(kind && isShown(kind) && textOf(kind));
    }
    expect(kinds).to.deep.equal([null, 'Slow mode', 'Autopilot: not counted']);
  });

  it('a replay keeps its badge when paused, can be skipped, and returns to the same result', async () => {
    const game = await scoring();
    game.stop();
    const result = textOf(inside(game, '.dialog'));
    expect(result).to.contain('New best!');
    for (const skip of [() => click(button(game, 'skip')), () => (game.resume(), press('Enter'))]) {
      await click(button(game, 'watch'));
      await press('p');
      expect([game.phase, textOf(inside(game, '.badge'))]).to.deep.equal(['paused', 'Replay']);
      await skip();
      expect([game.phase, textOf(inside(game, '.dialog'))]).to.deep.equal(['over', result]);
    }
  });

  it('the end screen is in place at gameover, and takes no click for half a second, with or without its animation', async () => {
    let now = 1e6;
    const game = await mount(
      '<style>gem-rush::part(dialog) { animation: none }</style><gem-rush muted></gem-rush>',
    );
    replace(performance, 'now', () => now);
    game.start();
    game.stop();
    await click(button(game, 'reset'));
    expect(game.phase).to.equal('over');
    now += 500;
    await click(button(game, 'start'));
    expect(game.phase).to.equal('playing');
  });

  for (const endDialog of ['native', 'none']) {
    it(`end-dialog="${endDialog}" leaves a way to the title, in a narrow box too`, async () => {
      replace(window, 'alert', () => {});
      const game = await mount(`<gem-rush muted end-dialog="${endDialog}" style="width: 280px"></gem-rush>`);
      game.start();
      game.stop();
      await click(button(game, 'reset'));
      expect(game.phase).to.equal('ready');
    });
  }
});

describe('the help', () => {
  it('closes with Escape', async () => {
    const game = await mount('<gem-rush muted></gem-rush>');
    await click(button(game, 'help'));
    await press('Escape');
    expect([inside(game, '.help'), game.phase]).to.deep.equal([null, 'ready']);
  });

  it('starts nothing after a double click on Back', async () => {
    const game = await mount('<gem-rush muted></gem-rush>');
    await click(button(game, 'help'));
    // A driver counts clicks in its own way, so the count is given.
    const clickFor = (node, detail) =>
      node.dispatchEvent(new MouseEvent('click', { detail, bubbles: true, composed: true }));
    clickFor(button(game, 'back'), 1);
    await game.updateComplete;
    clickFor(inside(game, '.overlay'), 2);
    expect(game.phase).to.equal('ready');
    clickFor(inside(game, '.overlay'), 1);
    expect(game.phase).to.equal('playing');
  });
});

describe('words', () => {
  it('the accessible names follow slotted headings, as they change', async () => {
    const game = await mount(
      '<gem-rush muted><div slot="start"><h2>Morning Rush</h2><p>Go on</p></div><img slot="paused" alt="Rest"><input slot="over"></gem-rush>',
    );
    const names = () =>
      ['.stage', '.dialog'].map((selector) => inside(game, selector).getAttribute('aria-label'));
    expect(names()).to.deep.equal(['Morning Rush', 'Morning Rush']);
    game.querySelector('h2').firstChild.data = 'Evening Rush';
    game.start();
    game.pause();
    await frames();
    expect(names()).to.deep.equal(['Evening Rush', 'Rest']);
    game.stop();
    expect(names()).to.deep.equal(['Evening Rush', 'Stopped']);
  });

  it('points that are won are drawn in --game-font', async () => {
    const fonts = new Set();
    const { fillText } = CanvasRenderingContext2D.prototype;
    replace(CanvasRenderingContext2D.prototype, 'fillText', function (...values) {
      fonts.add(this.font);
      fillText.apply(this, values);
    });
    await scoring('style="--game-font: Papyrus, serif"');
    await until(() => fonts.size);
    expect([...fonts].filter((font) => !/Papyrus"?, serif/.test(font))).to.deep.equal([]);
  });

  it('<moon-rover> names the checkpoint that it has reached', async () => {
    const game = await mount('<moon-rover seed="2" speed="4" lives="99" style="width: 200px"></moon-rover>');
    const clock = manualFrames();
    game.pilot = createPilot('moon-rover');
    game.start();
    while (game.level === 1) await clock.advance(100, 100);
    expect(textOf(inside(game, '.banner'))).to.equal('Checkpoint B');
  });

  for (const [name, label] of Object.entries({
    'throws an object with no prototype': () => {
      throw Object.create(null);
    },
    'is async': async () => 'Go',
    'is async and fails': async () => JSON.parse('{'),
    'returns an object': () => ({}),
  })) {
    it(`a label that ${name} is a problem, and play goes on with the built-in text`, async () => {
      const game = await mount('<gem-rush muted></gem-rush>');
      const log = record(game, ['problem', 'gameover']);
      game.labels = { playing: label };
      game.start();
      await game.updateComplete;
      expect(textOf(inside(game, '[role=status]'))).to.equal('Playing');
      game.stop();
      expect(log.map(({ message, type }) => message?.slice(0, 21) ?? type)).to.deep.equal([
        'labels.playing failed',
        'gameover',
      ]);
    });
  }

  it('a huge URL that does not load is shortened in its problem', async () => {
    const game = await mount('<gem-rush></gem-rush>');
    const log = record(game, ['problem']);
    game.gemImage = `data:image/png;base64,${'A'.repeat(1e6)}`;
    await until(() => log.length);
    expect(log[0].message).to.match(/^gem-image="data:image\/png;base64,A{1,200}\.\.\." did not load/);
  });
});

describe('an error inside a frame', () => {
  for (const [place, owner, method] of [
    ['drawing', CanvasRenderingContext2D.prototype, 'drawImage'],
    ['a tick', Number, 'isInteger'],
  ]) {
    it(`in ${place} is reported once and stops the run, and the next run works`, async () => {
      const game = await mount('<gem-rush muted duration="5"></gem-rush>');
      const errors = recordErrors();
      const clock = manualFrames();
      game.start();
      await clock.advance(1500, 100);
      const original = owner[method];
      owner[method] = () => {
        owner[method] = original;
        throw new Error('broken');
      };
      afterTest(() => (owner[method] = original));
      await clock.advance(1500, 100);
      expect([errors, game.snapshot().outcome]).to.deep.equal([['broken'], 'stopped']);
      game.start();
      await clock.advance(300, 100);
      expect([game.phase, ticksOf(game)]).to.deep.equal(['playing', 20]);
    });
  }
});

it('the pad lights up for a key, and goes out when the run ends under it', async () => {
  const game = await mount('<gem-rush muted touch-controls="always"></gem-rush>');
  await click(button(game, 'start'));
  await hold('ArrowLeft');
  await until(() => inside(game, '.left.held'));
  game.stop();
  expect(inside(game, '.held')).to.equal(null);
});

describe('pointer-controls', () => {
  it('on lets a click on the field play, and off does not', async () => {
    const game = await mount('<gem-rush muted gem-lifetime="60" pointer-controls="off"></gem-rush>');
    const { x, y } = inside(game, 'canvas').getBoundingClientRect();
    const place = () => game.snapshot().bodies[0];
    await click(button(game, 'start'));
    await clickAt(x + 100, y + 200);
    await playFor(game, 5);
    expect(place()).to.include({ x: 342, y: 420 });
    game.pointerControls = 'on';
    await clickAt(x + 150, y + 250);
    await until(() => Math.hypot(place().x + 18 - 150, place().y + 24 - 250) < 6 && place().vx === 0);
  });
});
