/** Installs the dependencies, unless they are there and no older than the lockfile. It imports none of them. */
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  execSync('npm ci --include=dev --no-audit --no-fund', { stdio: 'inherit' });
}
