/** Feeds the verifier damaged and forged replays. Usage: npm run fuzz -- [seconds] [seed] */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { verifyReplay } from '../dist/headless.js';
import { hostileReplays } from '../tests/support/hostile-replays.js';

const seconds = Number(process.argv[2] ?? 300);
const seed = Number(process.argv[3] ?? Date.now() % 1e9);
/** Time may follow the ticks that a replay holds, and nothing else. A refusal before play gets the base alone. */
const BASE_MS = 500;
const MS_A_TICK = 0.03;
const samples = JSON.parse(readFileSync('tests/fixtures/replays.json', 'utf8')).map(({ replay }) => replay);
const counts = {};
let slowest = 0;

fc.assert(
  fc.property(hostileReplays(samples), (replay) => {
    const began = performance.now();
    const verdict = verifyReplay(replay);
    const took = performance.now() - began;
    slowest = Math.max(slowest, took);
    const result = verdict.reason ?? 'valid';
    counts[result] = (counts[result] ?? 0) + 1;
    // That wording is for an exception that the verifier did not plan for.
    const ticks = verdict.ticks ?? Number(/ended at tick (\d+)/.exec(verdict.message)?.[1] ?? 0);
    return took < BASE_MS + ticks * MS_A_TICK && !verdict.message?.includes('cannot be used');
  }),
  { seed, numRuns: Infinity, interruptAfterTimeLimit: seconds * 1000 },
);
console.log({
  seed,
  counts,
  slowestMs: Math.round(slowest),
  peakMemoryMb: Math.round(process.resourceUsage().maxRSS / 1024),
});
