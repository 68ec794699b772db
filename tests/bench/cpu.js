import { setTimeout as delay } from 'node:timers/promises';
import { open, startCpuWatch, untilQuiet, withPage } from './browser.js';
import { interleave, ROUNDS } from './figures.js';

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

const hold = (page, holds) => page.evaluate((value) => window.bench.hold(value), holds);

/** Its page stays open, with its frames held back between its turns. One that `worksWhenHeld`, as music does, is new each time. */
async function seat(subject) {
  if (subject.worksWhenHeld) {
    return {
      async takeTurn() {
        const { perFrame } = await watchAfresh(subject, TURN_MS);
        await untilQuiet();
        return perFrame;
      },
    };
  }
  const page = await open(subject);
  await delay(WARM_UP_MS);
  await hold(page, true);
  return {
    async takeTurn() {
      await hold(page, false);
      await delay(WAKING_MS);
      const { perFrame } = await watch(page, TURN_MS);
      await hold(page, true);
      return perFrame;
    },
    leave: () => page.context().close(),
  };
}

/**
 * A machine's speed drifts within seconds, so the turns are short, and `base` takes one before and after every other.
 * It has a page for each subject: a single one would be older and less idle than they are, which makes it cheaper.
 */
async function sit(base, subjects) {
  const opener = await seat(base);
  const pairs = {};
  for (const [name, subject] of Object.entries(subjects))
    pairs[name] = { own: await seat(subject), twin: await seat(base) };
  await untilQuiet();
  let before = await opener.takeTurn();
  async function takeTurns({ own, twin }) {
    const cost = await own.takeTurn();
    const baseCost = await twin.takeTurn();
    const share = (2 * cost) / (before + baseCost);
    before = baseCost;
    return { cost, baseCost, share };
  }
  const turns = await interleave(pairs, takeTurns, TURNS_IN_A_ROUND * ROUNDS);
  for (const each of [opener, ...Object.values(pairs).flatMap(Object.values)]) await each.leave?.();
  return turns;
}

/** Each subject's CPU time a frame, and its share of that of `base`. Each sitting has fresh pages, and adds as many turns. */
export async function compareFrames(base, subjects, sittings = 1) {
  const all = [];
  while (all.length < sittings) all.push(await sit(base, subjects));
  const read = (name, key) => all.flatMap((turns) => turns[name].map((turn) => turn[key]));
  const names = Object.keys(subjects);
  return {
    baseCosts: names.flatMap((name) => read(name, 'baseCost')),
    results: names.map((name) => ({ name, costs: read(name, 'cost'), shares: read(name, 'share') })),
  };
}
