/** Everything that a change must pass. With ALL_BROWSERS=1, a missing browser or Postgres is installed or is a failure. */
import { spawnSync } from 'node:child_process';
import { ensureBrowsers } from './lib/browsers.js';
import { ensurePostgres } from './lib/postgres.js';

const wantsAll = process.env.ALL_BROWSERS === '1';
const missing = ensureBrowsers({ wantsAll });
if (!ensurePostgres({ isRequired: wantsAll })) missing.push('Postgres');

for (const script of ['lint', 'types', 'build', 'test:unit', 'test:server', 'test:browser', 'test:package']) {
  console.log(`\n== npm run ${script}`);
  const { status } = spawnSync(`npm run -s ${script}`, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}
console.log(
  `\nAll checks passed.${missing.length ? ` Skipped, as not installed: ${missing.join(', ')}.` : ''}`,
);
