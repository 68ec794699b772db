import {
  bodiesOf,
  centreX,
  centreY,
  pilotByMode,
  playerOf,
  toward,
  type Input,
  type Snapshot,
} from '../../engine-rules.js';
import { pilot as arcade } from './arcade/pilot.js';

/** Runs straight for the gem. */
function classic(snapshot: Snapshot): Input {
  const player = playerOf(snapshot);
  const [gem = player] = bodiesOf(snapshot, 'gem');
  return {
    ...toward(centreX(gem) - centreX(player), centreY(gem) - centreY(player), gem.width / 2),
    action: true,
  };
}

export const pilot = pilotByMode({ classic, arcade });
