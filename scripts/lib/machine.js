import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const isRoot = process.getuid?.() === 0;

/** The command's executable, or `undefined`. */
export function onPath(command) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);
}

export function run(command) {
  console.log(`== ${command}`);
  spawnSync(command, {
    stdio: 'inherit',
    shell: true,
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** Does nothing unless it is root on Debian. */
export function tryToInstall(packages) {
  if (isRoot && existsSync('/etc/debian_version'))
    run(`apt-get update -qq && apt-get install -y -qq ${packages}`);
}
