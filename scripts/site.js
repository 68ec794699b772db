/** Copies the demo to `site`, as static files that work under any base path. */
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const site = process.argv[2] ?? 'site';

rmSync(site, { recursive: true, force: true });
// The prize demo needs its server, so it is not part of the static site.
cpSync('demo', site, { recursive: true, filter: (path) => path !== join('demo', 'prize') });

// In the checkout `dist` stands beside `demo`. In the site it is inside, one level nearer.
for (const file of readdirSync(site, { recursive: true }).filter((name) => /\.(html|js)$/.test(name))) {
  const path = join(site, file);
  writeFileSync(path, readFileSync(path, 'utf8').replaceAll('../dist/', 'dist/'));
}
cpSync('dist/cdn', join(site, 'dist/cdn'), { recursive: true });
cpSync('dist/custom-elements.json', join(site, 'dist/custom-elements.json'));
