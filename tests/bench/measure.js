import { setTimeout as delay } from 'node:timers/promises';
import { preparePage } from './in-page.js';

export const ROUNDS = Number(process.env.ROUNDS ?? 8);
const WARM_UP_MS = 1200;
const WINDOW_MS = 2500;

export function quantile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  return (sorted[Math.floor(place)] + sorted[Math.ceil(place)]) / 2;
}

/** The median, then the lowest and the highest. */
export function spread(values, digits = 2) {
  const [middle, lowest, highest] = [0.5, 0, 1].map((share) => quantile(values, share).toFixed(digits));
  return `${middle} (${lowest}–${highest})`;
}

/** Each round's figure over the same round's base. */
export const ratios = (values, bases) => spread(values.map((value, round) => value / bases[round]));

export async function withPage(browser, { settings = {}, pixelRatio = 1 }, use) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 960 },
    deviceScaleFactor: pixelRatio,
  });
  const page = await context.newPage();
  page.on('pageerror', (error) => console.error(error));
  await page.setContent('<!doctype html><html lang="en"><body style="margin: 0">');
  await page.evaluate(preparePage, settings);
  try {
    return await use(page, await context.newCDPSession(page));
  } finally {
    await context.close();
  }
}

/** Measures every subject once a round, in an order that turns, so that drift falls on all alike. */
export async function interleave(subjects, measure) {
  const names = Object.keys(subjects);
  const results = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (let i = 0; i < names.length; i++) {
      const name = names[(i + round) % names.length];
      results[name].push(await measure(subjects[name]));
    }
  }
  return results;
}

/** CPU time of all the browser's processes, and the main thread's share of it. */
export function measureCpu(browser, subject) {
  return withPage(browser, subject, async (page, session) => {
    const whole = await browser.newBrowserCDPSession();
    await session.send('Performance.enable');
    await subject.load(page);
    if (subject.throttle) await session.send('Emulation.setCPUThrottlingRate', { rate: subject.throttle });
    const read = async () => ({
      frames: await page.evaluate(() => window.bench.frames),
      task: (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
        .value,
      processes: (await whole.send('SystemInfo.getProcessInfo')).processInfo,
      time: performance.now(),
    });
    await delay(subject.warmUpMs ?? WARM_UP_MS);
    const before = await read();
    await delay(WINDOW_MS);
    const after = await read();
    await whole.detach();

    const earlier = (id) => before.processes.find((process) => process.id === id)?.cpuTime ?? 0;
    const cpuMs = 1000 * after.processes.reduce((sum, { id, cpuTime }) => sum + cpuTime - earlier(id), 0);
    const frames = after.frames - before.frames;
    const seconds = (after.time - before.time) / 1000;
    return {
      perFrame: cpuMs / frames,
      perSecond: cpuMs / seconds,
      fps: frames / seconds,
      mainPerFrame: (1000 * (after.task - before.task)) / frames,
    };
  });
}
