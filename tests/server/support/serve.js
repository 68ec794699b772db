/** A score server in a process of its own, from `dist`. It tells its parent its port. */
import { serve } from '@hono/node-server';
import pg from 'pg';
import { createScoreServer } from 'scroll-shooter/server';

const { url, boards } = JSON.parse(process.argv[2]);
const { fetch } = await createScoreServer({
  // With no listener for its errors, as a first-time user would write it.
  db: new pg.Pool({ connectionString: url }),
  identify: (request) => request.headers.get('x-user'),
  boards,
  onError: (error) => process.send({ error: error.message }),
});
serve({ fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => process.send({ port }));
process.on('disconnect', () => process.exit());
