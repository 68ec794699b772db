/** Feeds the verifier damaged and forged replays. Usage: npm run fuzz -- [seconds] [seed] */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { verifyReplay } from '../dist/headless.js';
import { hostileReplays } from '../tests/support/hostile-replays.js';

const seconds = Number(process.argv[2] ?? 300);
const seed = Number(process.argv[3] ?? Date.now() % 1e9);
const SLOWEST_MS = 2000;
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
    return took < SLOWEST_MS && !verdict.message?.includes('cannot be used');
  }),
  { seed, numRuns: Infinity, interruptAfterTimeLimit: seconds * 1000 },
);
console.log({
  seed,
  counts,
  slowestMs: Math.round(slowest),
  peakMemoryMb: Math.round(process.resourceUsage().maxRSS / 1024),
});
