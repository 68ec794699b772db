import { setTimeout as delay } from 'node:timers/promises';
import { open, startCpuWatch, untilQuiet, withPage } from './browser.js';
import { interleave } from './figures.js';

const WARM_UP_MS = 1000;
const WAKING_MS = 150;
const WINDOW_MS = 1200;

/** The browser's CPU time and the page's frames over the next `milliseconds`. */
export async function watch(page, milliseconds) {
  const countFrames = () => page.evaluate(() => window.bench.frames);
  const earlier = await countFrames();
  const began = performance.now();
  const usedMs = await startCpuWatch();
  await delay(milliseconds);
  const frames = (await countFrames()) - earlier;
  const seconds = (performance.now() - began) / 1000;
  const cpuMs = await usedMs();
  return { perFrame: cpuMs / frames, perSecond: cpuMs / seconds, fps: frames / seconds };
}

export const watchAfresh = (subject, milliseconds) =>
  withPage(
    { ...subject, needsQuiet: true },
    async (page) => (await delay(WARM_UP_MS), watch(page, milliseconds)),
  );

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
  await untilQuiet();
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
