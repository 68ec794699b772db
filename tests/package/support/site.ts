import { existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { project, run } from './project.js';

/** The folder of the demo site, which is built once for all test files. */
export function builtSite() {
  const site = join(project, 'site');
  if (existsSync(site)) return site;
  const draft = mkdtempSync(`${site}-`);
  run(`node scripts/site.js "${draft}"`);
  // Another file may have built it meanwhile.
  if (!existsSync(site)) renameSync(draft, site);
  return site;
}
