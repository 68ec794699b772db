/* global ScrollShooterHeadless */
const game = document.getElementById('game');
const button = Object.assign(document.createElement('button'), { className: 'button' });

function setPiloted(isPiloted) {
  game.pilot = isPiloted ? ScrollShooterHeadless.createPilot(game.localName) : null;
  button.textContent = isPiloted ? 'Take over' : 'Watch the pilot';
}

button.addEventListener('click', () => {
  setPiloted(!game.pilot);
  game.focus();
  game.start();
  game.resume();
});
setPiloted(false);
document.querySelector('nav').append(button);
