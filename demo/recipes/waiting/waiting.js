const game = document.querySelector('scroll-shooter');
const button = document.getElementById('export');
const progress = document.querySelector('progress');
const message = document.getElementById('status');

/** Stands in for your upload, build or queue. */
async function runJob(onProgress) {
  const steps = Number(new URLSearchParams(location.search).get('seconds') ?? 30) * 10;
  for (let step = 1; step <= steps; step++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    onProgress(step / steps);
  }
}

button.addEventListener('click', async () => {
  button.disabled = true;
  game.hidden = progress.hidden = false;
  game.reset();
  game.focus();
  message.textContent = 'Exporting…';

  await runJob((share) => (progress.value = share));

  game.stop();
  message.textContent = `Your export is ready.${game.score ? ` You scored ${game.score}.` : ''}`;
  // The focus goes to the news, and not to a button that a held Space would press.
  if (document.activeElement === game) message.focus();
  game.hidden = progress.hidden = true;
  button.disabled = false;
});
