/**
 * Runs in a page. Plays `<block-tank>` with key events, as a person, to the first kill on `level`, which makes that
 * level the run's result. It leaves the run paused unless it `stops`.
 */
export async function reachLevel(game, [level, givenPilot, stops = true]) {
  const pilot = givenPilot ?? window.ScrollShooterHeadless.createPilot('block-tank');
  const codes = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown', action: 'Space' };
  const send = (type, code) => game.dispatchEvent(new KeyboardEvent(type, { code }));
  const { requestAnimationFrame } = window;
  let onFrame;
  let held = {};
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  window.requestAnimationFrame = (callback) => ((onFrame = callback), 0);
  Object.assign(game, { startLevel: level, lives: 99, seed: 1 }).start();
  await game.updateComplete;
  for (let now = 0; game.score === 0; now += 30) {
    if (game.phase !== 'playing' || now > 60_000) throw new Error('The tank made no kill.');
    const wanted = pilot(game.snapshot());
    for (const [button, code] of Object.entries(codes))
      if (!wanted[button] !== !held[button]) send(wanted[button] ? 'keydown' : 'keyup', code);
    held = wanted;
    onFrame(now);
  }
  for (const code of Object.values(codes)) send('keyup', code);
  window.requestAnimationFrame = requestAnimationFrame;
  game[stops ? 'stop' : 'pause']();
}
