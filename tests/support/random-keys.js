const CONTROLS = ['left', 'right', 'up', 'down', 'action'];

/** A player who holds random keys, and changes them every `ticks`. `random` is a seeded generator. */
export function randomPlayer(random, ticks = 20) {
  let input = {};
  return ({ tick }) => {
    if (tick % ticks === 0)
      input = Object.fromEntries(CONTROLS.map((control) => [control, random.chance(0.4)]));
    return input;
  };
}
