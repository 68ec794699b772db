import { compareFrames } from '../cpu.js';
import { spread } from '../figures.js';
import { ours, peer, SHOOTER, twelve } from '../subjects.js';

export async function measure() {
  const costs = await compareFrames({
    'Kontra, 200 sprites': peer('kontra', { enemyCount: 200 }),
    [`\`${SHOOTER}\`, 200 enemies`]: ours({ tag: SHOOTER, options: { enemies: 200 } }, { seconds: 30 }),
    'Twelve games, all playing': twelve(12),
  });
  return [['', 'CPU ms a frame'], ...Object.entries(costs).map(([name, cost]) => [name, spread(cost)])];
}
