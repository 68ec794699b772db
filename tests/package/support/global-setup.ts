import { execSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Packs the built library and installs it in an empty project outside the checkout. */
export default function setup({ provide }) {
  const project = realpathSync(mkdtempSync(join(tmpdir(), 'scroll-shooter-')));
  const [{ filename }] = JSON.parse(
    execSync(`npm pack --json --ignore-scripts --pack-destination "${project}"`).toString(),
  );
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  execSync(`npm install --prefer-offline --no-audit --no-fund ./${filename}`, { cwd: project });
  provide('project', project);
  provide('tarball', join(project, filename));
  return () => rmSync(project, { recursive: true, force: true });
}
