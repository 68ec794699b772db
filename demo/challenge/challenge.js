/* global ScrollShooterHeadless */
const game = document.querySelector('scroll-shooter');
const byId = (id) => document.getElementById(id);
/** By UTC, so that everybody has the same course at the same moment. */
const today = new Date().toISOString().slice(0, 10);

let ownReplay = null;

/** The link holds only a replay. The score and the course come from checking it. */
function readLink() {
  const replay = location.hash.slice(1);
  const rival = replay && ScrollShooterHeadless.verifyReplay(replay, { game: 'scroll-shooter' });
  const todays = `Today’s course is ${today}.`;
  game.reset();
  game.seed = rival?.valid ? rival.seed : today;
  byId('invitation').hidden = !rival?.valid;
  if (!rival) byId('status').textContent = todays;
  else if (rival.valid)
    byId('status').textContent = `Your friend scored ${rival.score} on the course ${rival.seed}.`;
  else byId('status').textContent = `That link cannot be used. ${rival.message} ${todays}`;
}

byId('watch').addEventListener('click', () => {
  game.focus();
  game.playReplay(location.hash.slice(1));
});

byId('try').addEventListener('click', () => {
  game.reset();
  game.focus();
  game.start();
});

game.addEventListener('gameover', ({ detail }) => {
  if (detail.source === 'player') ownReplay = detail.replay;
  byId('link').value = new URL(`#${ownReplay}`, location.href);
  byId('share').hidden = !ownReplay || detail.replay !== ownReplay;
});

byId('link').addEventListener('focus', ({ target }) => target.select());
addEventListener('hashchange', readLink);
readLink();
