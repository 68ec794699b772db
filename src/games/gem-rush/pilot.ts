import { centreX, centreY } from '../../sim/body.js';
import type { Input } from '../../sim/input.js';
import { bodiesOf, playerOf, toward } from '../../sim/piloting.js';
import type { Snapshot } from '../../sim/run.js';

/** Runs straight for the gem. */
export function pilot(snapshot: Snapshot): Input {
  const player = playerOf(snapshot);
  const [gem = player] = bodiesOf(snapshot, 'gem');
  return {
    ...toward(centreX(gem) - centreX(player), centreY(gem) - centreY(player), gem.width / 2),
    action: true,
  };
}
