/** Everything that a change must pass. With ALL_BROWSERS=1, a missing browser or Postgres is installed or is a failure. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureBrowsers } from './lib/browsers.js';
import { ensurePostgres } from './lib/postgres.js';

/** The stages follow each other. A stage's lanes run side by side, since one lane keeps about one core busy. */
const STAGES = [
  [['lint'], ['types', 'build']],
  [['test:unit', 'test:server', 'test:browser'], ['test:package']],
];

/** Prints a script's output in one piece, once it has ended. Says whether it passed. */
async function passes(script) {
  console.log(`== npm run ${script}`);
  const began = Date.now();
  const child = spawn(`npm run -s ${script}`, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  const [status] = await once(child, 'close');
  const seconds = Math.round((Date.now() - began) / 1000);
  console.log(`${Buffer.concat(output)}== ${script} ${status === 0 ? 'passed' : 'FAILED'} in ${seconds} s\n`);
  return status === 0;
}

async function failuresIn(lane) {
  const failures = [];
  for (const script of lane) if (!(await passes(script))) failures.push(script);
  return failures;
}

const wantsAll = process.env.ALL_BROWSERS === '1';
const missing = ensureBrowsers({ wantsAll });
if (!ensurePostgres({ isRequired: wantsAll })) missing.push('Postgres');

const failures = [];
for (const lanes of STAGES)
  if (failures.length === 0) failures.push(...(await Promise.all(lanes.map(failuresIn))).flat());

if (failures.length > 0) process.exitCode = 1;
console.log(
  failures.length > 0
    ? `Failed: ${failures.join(', ')}.`
    : `All checks passed.${missing.length ? ` Skipped, as not installed: ${missing.join(', ')}.` : ''}`,
);
