import { createPrizeServer } from './server.js';

const server = createPrizeServer().listen(Number(process.env.PORT ?? 4180), '127.0.0.1', () => {
  console.log(`The prize demo is at http://127.0.0.1:${server.address().port}/`);
});
