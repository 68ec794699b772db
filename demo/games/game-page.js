/* global ScrollShooterHeadless */
import { byId } from '../shared/dom.js';

const game = byId('game');
const modes = byId('modes').elements.mode;

function showMode(mode) {
  game.setAttribute('mode', (modes.value = mode));
  byId('configure').search = new URLSearchParams({ game: game.localName, mode });
}

byId('modes').addEventListener('change', () => {
  showMode(modes.value);
  history.replaceState(null, '', `?mode=${modes.value}`);
  game.reset();
  if (game.pilot) game.start();
});

byId('pilot').addEventListener('click', ({ target }) => {
  game.pilot = game.pilot ? null : ScrollShooterHeadless.createPilot(game.localName);
  target.textContent = game.pilot ? 'Take over' : 'Watch the pilot';
  game.focus();
  game.start();
  game.resume();
});

// A value that no button has checks none.
modes.value = new URLSearchParams(location.search).get('mode')?.trim().toLowerCase();
showMode(modes.value || game.getAttribute('mode'));
