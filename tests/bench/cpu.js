import { setTimeout as delay } from 'node:timers/promises';
import { open, startCpuWatch, untilQuiet, withPage } from './browser.js';
import { interleave, ROUNDS, sum } from './figures.js';

const WARM_UP_MS = 1000;
const WAKING_MS = 150;
const TURN_MS = 600;
const TURNS_IN_A_ROUND = 2;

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
 * Each subject's CPU time a frame, round by round, and its share of that of `base`. A machine's speed drifts within
 * seconds, so the turns are short, and `base` takes one before and after every other.
 * A page stays open, with its frames held back between its turns. One that `worksWhenHeld`, as music does, is new each time.
 */
export async function compareFrames(base, subjects) {
  const pages = new Map();
  const hold = (page, holds) => page.evaluate((value) => window.bench.hold(value), holds);
  for (const subject of [base, ...Object.values(subjects)].filter(({ worksWhenHeld }) => !worksWhenHeld)) {
    pages.set(subject, await open(subject));
    await delay(WARM_UP_MS);
    await hold(pages.get(subject), true);
  }

  async function takeTurn(subject) {
    const page = pages.get(subject);
    if (!page) {
      const { perFrame } = await watchAfresh(subject, TURN_MS);
      await untilQuiet();
      return perFrame;
    }
    await hold(page, false);
    await delay(WAKING_MS);
    const { perFrame } = await watch(page, TURN_MS);
    await hold(page, true);
    return perFrame;
  }

  await untilQuiet();
  const baseCosts = [await takeTurn(base)];
  const turns = await interleave(
    subjects,
    async (subject) => {
      const cost = await takeTurn(subject);
      baseCosts.push(await takeTurn(base));
      return { cost, share: (2 * cost) / sum(baseCosts.slice(-2)) };
    },
    TURNS_IN_A_ROUND * ROUNDS,
  );
  for (const page of pages.values()) await page.context().close();
  const results = Object.entries(turns).map(([name, each]) => ({
    name,
    costs: each.map(({ cost }) => cost),
    shares: each.map(({ share }) => share),
  }));
  return { baseCosts, results };
}
