import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

/** Formats and writes a file. With --check it only compares, and throws if `command` needs to be run. */
export async function writeGenerated(filepath, text, command) {
  const formatted = await format(text, { ...(await resolveConfig(filepath)), filepath });
  if (existsSync(filepath) && readFileSync(filepath, 'utf8') === formatted) return;
  if (process.argv.includes('--check')) throw new Error(`${filepath} is out of date: run ${command}.`);
  writeFileSync(filepath, formatted);
}
