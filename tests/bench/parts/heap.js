import { withPage } from '../browser.js';
import { format } from '../figures.js';
import { ours, SHOOTER } from '../subjects.js';

const MINUTES = [10, 20, 30];

export const measure = () =>
  withPage(ours({ tag: SHOOTER }, { seconds: 31 * 60 }), async (page) => {
    const session = await page.context().newCDPSession(page);
    const rows = [['Minutes played', 'Heap, kB', 'Replay, kB']];
    for (const minutes of MINUTES) {
      await page.evaluate((until) => window.bench.skip(until - window.game.seconds), minutes * 60);
      const [seconds, replay] = await page.evaluate(() => [window.game.seconds, window.game.replay()]);
      await session.send('HeapProfiler.collectGarbage');
      const { usedSize } = await session.send('Runtime.getHeapUsage');
      rows.push([seconds / 60, usedSize / 1000, replay.length / 1000].map((figure) => format(figure)));
    }
    return rows;
  });
