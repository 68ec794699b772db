import {
  expect,
  frames,
  inside,
  mount,
  playerOf,
  playFor,
  replace,
  spy,
  textOf,
  until,
} from './support/page.js';

const [A, B, SELECT, START, RIGHT] = [0, 1, 8, 9, 15];

/** No driver can plug in a real one. */
function plugIn() {
  const pad = {
    connected: true,
    mapping: 'standard',
    axes: [0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  };
  replace(navigator, 'getGamepads', () => [null, pad]);
  window.dispatchEvent(new Event('gamepadconnected'));
  pad.tap = async (index) => {
    for (const pressed of [true, false]) {
      pad.buttons[index].pressed = pressed;
      await frames();
    }
  };
  return pad;
}

async function focused(tag) {
  const game = await mount(`<${tag} muted></${tag}>`);
  game.focus();
  return game;
}

describe('a gamepad', () => {
  it('works the menus, and the help screen then shows its buttons', async () => {
    const game = await focused('moon-rover');
    const pad = plugIn();
    await pad.tap(RIGHT);
    await pad.tap(A);
    expect([...game.shadowRoot.querySelectorAll('dd')].map(textOf)).to.deep.equal([
      'Stick',
      'A',
      'B',
      'Start',
      'Select',
    ]);
    await pad.tap(B);
    await pad.tap(A);
    expect(game.phase).to.equal('playing');
    await pad.tap(B);
    expect(playerOf(game).airborne).to.equal(true);
    await pad.tap(START);
    await pad.tap(SELECT);
    expect([game.phase, game.muted]).to.deep.equal(['paused', false]);
  });

  it('steers with the stick beyond a dead zone, and with the d-pad', async () => {
    const game = await focused('gem-rush');
    const pad = plugIn();
    await pad.tap(START);
    const heading = async (axes) => {
      pad.axes = axes;
      await frames();
      await playFor(game, 2);
      return [playerOf(game).vx, playerOf(game).vy].map(Math.sign);
    };
    expect([
      await heading([0.2, -0.2]),
      await heading([-0.9, 0.1]),
      await heading([0.6, -0.6]),
    ]).to.deep.equal([
      [0, 0],
      [-1, 0],
      [1, -1],
    ]);
    pad.buttons[RIGHT].pressed = true;
    expect(await heading([0, 0])).to.deep.equal([1, 0]);
    pad.mapping = '';
    expect(await heading([-1, -1])).to.deep.equal([1, 0]);
    pad.connected = false;
    expect(await heading([1, 1])).to.deep.equal([0, 0]);
    expect(game.phase).to.equal('playing');
  });

  it('is ignored, and not polled, by a game without the focus', async () => {
    const game = await mount('<gem-rush></gem-rush>');
    const requests = spy(window, 'requestAnimationFrame');
    await plugIn().tap(START);
    expect([game.phase, requests.length]).to.deep.equal(['ready', 0]);
  });

  for (const [name, getGamepads] of [
    ['absent', undefined],
    ['forbidden', () => JSON.parse('{')],
  ]) {
    it(`being ${name} does not stop play`, async () => {
      replace(navigator, 'getGamepads', getGamepads);
      const game = await focused('gem-rush');
      game.start();
      await until(() => game.seconds > 0.1);
      expect(inside(game, '.overlay')).to.equal(null);
    });
  }
});
