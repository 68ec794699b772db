import { fileURLToPath } from 'node:url';
import { startPrizeServer } from './server.js';

const databaseUrl = process.env.DATABASE_URL;
const dataDir = fileURLToPath(new URL('../../.cache/prize', import.meta.url));

const { url, close } = await startPrizeServer({
  port: Number(process.env.PORT || 4180),
  databaseUrl,
  dataDir,
});
console.log(`The prize demo is at ${url}/`);
console.log(`Its scores are in ${databaseUrl ? 'Postgres, at DATABASE_URL' : `PGlite, in ${dataDir}`}.`);

// Ctrl+C reaches this process twice, from the terminal and from npm.
let closing;
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (closing ??= close()));
