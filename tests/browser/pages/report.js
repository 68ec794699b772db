/** Plays the game that the address names for a moment, and tells the parent page how it went. */
const faults = [];
const problems = [];
addEventListener('error', ({ message }) => faults.push(message));
addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
addEventListener('securitypolicyviolation', ({ violatedDirective }) => faults.push(violatedDirective));
addEventListener('problem', ({ detail }) => problems.push(detail.code));

addEventListener('load', async () => {
  const game = document.createElement(location.hash.slice(1));
  game.storageKey = 'framed';
  game.touchControls = 'always';
  document.body.append(game);
  game.focus();
  await new Promise(requestAnimationFrame);
  game.shadowRoot.querySelector('[data-game-action=help]').click();
  await new Promise(requestAnimationFrame);
  game.pilot = () => ({ action: true });
  game.start();
  while (game.seconds < 0.3) await new Promise(requestAnimationFrame);
  game.stop();
  await new Promise(requestAnimationFrame);

  const canvas = game.shadowRoot.querySelector('canvas');
  const colours = new Set(
    new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer),
  );
  parent.postMessage(
    { faults, problems, colours: colours.size, display: getComputedStyle(game).display },
    '*',
  );
});
