import { expect, mount } from './support/page.js';

const CALLS = ['hostConnected', 'hostUpdate', 'hostUpdated', 'hostDisconnected'];

describe('a Lit controller', () => {
  it('that is added late is connected at once, hears each update, and hears nothing once removed', async () => {
    const game = await mount('<gem-rush></gem-rush>');
    const heard = [];
    const controller = Object.fromEntries(CALLS.map((name) => [name, () => heard.push(name)]));
    const home = game.parentElement;
    game.addController(controller);
    game.requestUpdate();
    expect(await game.updateComplete).to.equal(true);
    game.remove();
    game.removeController(controller);
    home.append(game);
    await game.updateComplete;
    expect(heard).to.deep.equal(CALLS);
  });

  it('that is added early waits for the connection', async () => {
    const game = document.createElement('gem-rush');
    let connections = 0;
    game.addController({ hostConnected: () => connections++ });
    expect(connections).to.equal(0);
    (await mount('<div></div>')).append(game);
    expect(connections).to.equal(1);
  });

  it('finds an autostarted game waiting once updateComplete has resolved', async () => {
    const home = await mount('<div></div>');
    const game = Object.assign(document.createElement('gem-rush'), { autostart: true });
    home.append(game);
    await game.updateComplete;
    expect(game.shadowRoot.textContent).to.contain('Click to play');
  });
});
