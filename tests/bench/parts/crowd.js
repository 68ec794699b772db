import { compareFrames } from '../cpu.js';
import { spread } from '../figures.js';
import { ours, peer, SHOOTER, twelve } from '../subjects.js';

export async function measure() {
  const { baseCosts, results } = await compareFrames(peer('kontra', { enemyCount: 200 }), {
    [`\`${SHOOTER}\`, 200 enemies`]: ours({ tag: SHOOTER, options: { enemies: 200 } }, { seconds: 30 }),
    'Twelve games, all playing': twelve(12),
  });
  return [
    ['', 'CPU ms a frame'],
    ['Kontra, 200 sprites', spread(baseCosts)],
    ...results.map(({ name, costs }) => [name, spread(costs)]),
  ];
}
