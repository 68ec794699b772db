import { execFile, execFileSync, spawnSync } from 'node:child_process';
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { isRoot, onPath, tryToInstall } from './machine.js';

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** The folder that holds `initdb` and `pg_ctl`, or `undefined`. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort((a, b) => b - a) : [];
  const initdb = onPath('initdb');
  return [
    process.env.POSTGRES_BIN,
    initdb && dirname(realpathSync(initdb)),
    ...versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
  ].find((folder) => folder && existsSync(join(folder, 'initdb')));
}

/** Gets Postgres where it can, and says whether there is one. If it is required, it exits with what to install. */
export function ensurePostgres({ isRequired }) {
  if (!findPostgres()) tryToInstall('postgresql');
  if (findPostgres()) return true;
  console.error(isRequired ? 'Postgres is needed.' : 'There is no Postgres, so the tests on it are skipped.');
  console.error('On Debian: sudo apt-get install postgresql');
  console.error('Elsewhere, install it and set POSTGRES_BIN to the folder that holds initdb.');
  if (isRequired) process.exit(1);
  return false;
}

/** Postgres refuses to run as root. */
function unprivilegedUser() {
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return isRoot ? { uid: id('-u'), gid: id('-g') } : {};
}

/** Starts a cluster with the default settings in a temporary folder. It listens on a socket there, and on no port. */
export async function startPostgres() {
  const programs = findPostgres();
  const folder = mkdtempSync(join(tmpdir(), 'postgres-'));
  const user = unprivilegedUser();
  if (isRoot) chownSync(folder, user.uid, user.gid);
  const env = { PATH: process.env.PATH, LC_ALL: 'C', PGDATA: join(folder, 'data'), PGCTLTIMEOUT: '300' };
  const settings = { ...user, cwd: folder, env };
  const run = (program, ...words) => promisify(execFile)(join(programs, program), words, settings);
  const crash = () => void spawnSync(join(programs, 'pg_ctl'), ['stop', '--mode=immediate'], settings);
  const remove = () => {
    process.off('exit', remove);
    crash();
    rmSync(folder, { recursive: true, force: true });
  };
  // The cluster is a daemon, and would outlive a run that fails or is interrupted.
  process.on('exit', remove);

  await run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync');
  appendFileSync(
    join(env.PGDATA, 'postgresql.conf'),
    `listen_addresses = ''\nunix_socket_directories = '${folder}'\n`,
  );
  const start = () => run('pg_ctl', 'start', '--log', join(folder, 'log'));
  await start();
  return {
    url: `postgres://postgres@localhost:5432/postgres?host=${encodeURIComponent(folder)}`,
    start,
    crash,
    remove,
  };
}
