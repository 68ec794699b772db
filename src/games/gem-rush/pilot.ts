import {
  bodiesOf,
  centreX,
  centreY,
  playerOf,
  toward,
  type Input,
  type Snapshot,
} from '../../engine-rules.js';

/** Runs straight for the gem. */
export function pilot(snapshot: Snapshot): Input {
  const player = playerOf(snapshot);
  const [gem = player] = bodiesOf(snapshot, 'gem');
  return {
    ...toward(centreX(gem) - centreX(player), centreY(gem) - centreY(player), gem.width / 2),
    action: true,
  };
}
