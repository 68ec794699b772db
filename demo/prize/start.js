import { fileURLToPath } from 'node:url';
import { startPrizeServer } from './server.js';

const databaseUrl = process.env.DATABASE_URL;
const dataDir = fileURLToPath(new URL('../../.cache/prize', import.meta.url));

const port = Number(process.env.PORT || 4180);

const { url, close } = await startPrizeServer({ port, databaseUrl, dataDir }).catch((error) => {
  const causes = {
    EADDRINUSE: `Port ${port} is in use. Stop the demo if it is running already, or else set PORT.`,
    ERR_SOCKET_BAD_PORT: `PORT is "${process.env.PORT}": expected a whole number up to 65535.`,
  };
  console.error(causes[error.code] ?? error);
  process.exit(1);
});
console.log(`The prize demo is at ${url}/`);
console.log(`Its scores are in ${databaseUrl ? 'Postgres, at DATABASE_URL' : `PGlite, in ${dataDir}`}.`);

// Ctrl+C reaches this process twice, from the terminal and from npm.
let closing;
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (closing ??= close()));
