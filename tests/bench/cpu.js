import { setTimeout as delay } from 'node:timers/promises';
import { browser, open, withPage } from './browser.js';
import { interleave } from './figures.js';

const WARM_UP_MS = 1000;
const WAKING_MS = 150;
const WINDOW_MS = 1200;

const session = await browser.newBrowserCDPSession();

/** The CPU time of all the browser's processes, and the page's frames, over the next `milliseconds`. */
export async function watch(page, milliseconds) {
  const read = async () => ({
    frames: await page.evaluate(() => window.bench.frames),
    time: performance.now(),
    processes: (await session.send('SystemInfo.getProcessInfo')).processInfo,
  });
  const before = await read();
  await delay(milliseconds);
  const after = await read();

  const earlier = (id) => before.processes.find((process) => process.id === id)?.cpuTime ?? 0;
  const cpuMs = 1000 * after.processes.reduce((sum, { id, cpuTime }) => sum + cpuTime - earlier(id), 0);
  const frames = after.frames - before.frames;
  const seconds = (after.time - before.time) / 1000;
  return { perFrame: cpuMs / frames, perSecond: cpuMs / seconds, fps: frames / seconds };
}

export const watchAfresh = (subject, milliseconds) =>
  withPage(subject, async (page) => (await delay(WARM_UP_MS), watch(page, milliseconds)));

/**
 * Each subject's CPU time a frame, round by round. Its page stays open, with its frames held back between its turns.
 * One that `worksWhenHeld`, as music does, has a new page in each round.
 */
export async function compareFrames(subjects) {
  const pages = new Map();
  const hold = (page, holds) => page.evaluate((value) => window.bench.hold(value), holds);
  for (const subject of Object.values(subjects).filter(({ worksWhenHeld }) => !worksWhenHeld)) {
    pages.set(subject, await open(subject));
    await delay(WARM_UP_MS);
    await hold(pages.get(subject), true);
  }
  const results = await interleave(subjects, async (subject) => {
    const page = pages.get(subject);
    if (!page) return (await watchAfresh(subject, WINDOW_MS)).perFrame;
    await hold(page, false);
    await delay(WAKING_MS);
    const { perFrame } = await watch(page, WINDOW_MS);
    await hold(page, true);
    return perFrame;
  });
  for (const page of pages.values()) await page.context().close();
  return results;
}
