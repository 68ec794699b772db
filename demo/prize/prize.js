const game = document.querySelector('scroll-shooter');
const say = (message) => (document.getElementById('status').textContent = message);
let hasFreshSeed = false;

async function post(path, body) {
  const response = await fetch(path, { method: 'POST', body: JSON.stringify(body ?? {}) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message);
  return answer;
}

/** Every run needs a seed of its own from the server, so each start is put off until one has come. */
game.addEventListener('beforestart', async (event) => {
  if (hasFreshSeed) return;
  event.preventDefault();
  try {
    const { seed, options } = await post('/api/seed');
    Object.assign(game, options, { seed });
    say(`Score ${options.targetScore} to win a code.`);
    hasFreshSeed = true;
    game.start();
  } catch (error) {
    say(`The game could not start. ${error.message}`);
  } finally {
    hasFreshSeed = false;
  }
});

game.addEventListener('gameover', async ({ detail: { source, outcome, seed, replay } }) => {
  if (source === 'replay' || outcome !== 'won') return;
  try {
    say(`Your code is ${(await post('/api/claim', { seed, replay })).code}.`);
  } catch (error) {
    say(`No prize. ${error.message}`);
  }
});
