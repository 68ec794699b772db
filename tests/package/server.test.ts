import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ENTRIES } from '../../scripts/lib/entries.js';
import { findPostgres, startPostgres } from '../../scripts/lib/postgres.js';
import { createGame, createPilot } from '../../src/headless.js';
import { Player } from '../server/support/client.js';
import { installed, run, samplesIn, writeFolder } from './support/project.js';

const dist = join(installed, 'dist');

/** Every file that a module loads, and every package. */
function loadedBy(file: string, found = new Set<string>()): Set<string> {
  if (found.has(file)) return found;
  found.add(file);
  const imports = readFileSync(file, 'utf8').matchAll(
    /(?:^import |^(?:import|export) .* from |\bimport\()"(.+?)"/gm,
  );
  for (const [, specifier] of imports) {
    if (specifier.startsWith('.')) loadedBy(join(dirname(file), specifier), found);
    else found.add(specifier);
  }
  return found;
}

test('only the server’s own entry loads the server', () => {
  const schema = join(dist, 'server/schema.js');
  const loadsServer = (name: string): boolean =>
    [...loadedBy(join(dist, `${name}.js`))].some((file) => dirname(file) === dirname(schema));
  expect(Object.keys(ENTRIES).filter(loadsServer)).toEqual(['server']);

  const scripts = readdirSync(join(dist, 'cdn'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.js'))
    .map((name) => join(dist, 'cdn', name));
  const hasSql = (file: string): boolean => readFileSync(file, 'utf8').includes('scroll_shooter_');
  expect([schema, ...scripts].filter(hasSql)).toEqual([schema]);
});

test('the server loads no package, not even Lit or a module of Node', () => {
  expect([...loadedBy(join(dist, 'server.js'))].filter((file) => !file.startsWith(dist))).toEqual([]);
});

/** The manual's files, beside the packages that it installs. */
function writePromotion(name: string): string {
  const codeIn = (language: string): string[] =>
    samplesIn(language, ['docs/server.md']).map(({ code }) => code);
  const [scores, server, owner] = codeIn('js');
  const folder = writeFolder(name, {
    'scores.js': scores.replace('score: 15', 'score: 1'),
    'server.js': server,
    'owner.js': owner,
    'index.html': codeIn('html')[0],
    'codes.txt': 'GEM-7K2P\nGEM-9XQ4\n',
  });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(installed, join(folder, 'node_modules/scroll-shooter'), 'junction');
  for (const name of ['hono', '@hono', 'pg', '@electric-sql'])
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name), 'junction');
  return folder;
}

/** Starts the promotion, wins its first code, and returns the winner and the identity that it has. */
async function win(folder: string, databaseUrl: string): Promise<{ player: Player; identity: string }> {
  const env = { ...process.env, PORT: '0', DATABASE_URL: databaseUrl };
  const child = spawn(process.execPath, ['server.js'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill());
  const [output] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  const url = String(output).trim();

  const page = await fetch(url);
  expect(await page.text()).toContain('src="/api/weekly"');
  const statusOf = async (path: string): Promise<number> =>
    (await fetch(url + path, { method: 'HEAD' })).status;
  expect([await statusOf('dist/cdn/gem-rush.js'), await statusOf('codes.txt')]).toEqual([200, 404]);

  const [cookie] = page.headers.getSetCookie()[0].split(';');
  const player = new Player((request) => fetch(request, { headers: { cookie } }), null, `${url}api/weekly`);
  const { ticket, seed, options } = await player.ticket();
  const [game, pilot] = [createGame('gem-rush', { ...options, seed }), createPilot('gem-rush')];
  while (!game.over && game.score === 0) game.step(pilot(game.snapshot()));
  game.stop();
  // The run is refused until its ticket is as old as it is long.
  await expect
    .poll(() => player.send({ ticket, replay: game.replay(), name: 'www.spam.example' }), { interval: 500 })
    .toEqual({ status: 200, score: game.score, rank: 1, code: 'GEM-7K2P' });
  return { player, identity: cookie.split('=')[1] };
}

describe('the manual’s promotion, from the tarball', () => {
  test('gives a code with no database set up', async () => {
    const { player } = await win(writePromotion('promotion-pglite'), '');
    expect(await player.top()).toHaveLength(1);
  });

  test.skipIf(!findPostgres())('gives a code on Postgres, where the owner’s script finds it', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => (vi.unstubAllEnvs(), postgres.remove()));
    const folder = writePromotion('promotion-postgres');
    const { player, identity } = await win(folder, postgres.url);
    vi.stubEnv('DATABASE_URL', postgres.url);
    expect(run('node owner.js', folder)).toBe(`2 codes left\n${identity} GEM-7K2P\n`);
    expect(await player.top()).toEqual([]);
  });
});

test('the server’s types take a PGlite, a context and a game of one’s own', () => {
  const folder = writePromotion('promotion-types');
  writeFolder('promotion-types', {
    'main.ts': `
      import type { PGlite } from '@electric-sql/pglite';
      import type { defineRules } from 'scroll-shooter/engine/rules';
      import { createScoreServer, type Winner } from 'scroll-shooter/server';
      declare const db: PGlite, game: ReturnType<typeof defineRules>;
      const server = await createScoreServer({
        db,
        identify: (request, context: { user: string | null }) => context.user,
        boards: { own: { game }, weekly: { game: 'gem-rush', prize: { score: 15, codes: ['A1'] } } },
      });
      export const response: Response = await server.fetch(new Request(''), { user: null });
      export const winners: Winner[] = await server.winners('weekly');
      // @ts-expect-error There is no such game.
      await createScoreServer({ db, boards: { weekly: { game: 'gem-rash' } } });`,
  });
  const flags = '--noEmit --strict --skipLibCheck --module nodenext --target es2022';
  expect(run(`node "${resolve('node_modules/typescript/bin/tsc')}" ${flags} main.ts`, folder)).toBe('');
});
