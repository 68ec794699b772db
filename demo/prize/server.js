import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createPrizeDesk, Refusal } from './desk.js';

/** Ten minutes of input that changes in every tick fit. */
const MOST_BYTES = 64_000;

const FILES = new Map([
  ['/', ['index.html', 'text/html']],
  ['/prize.js', ['prize.js', 'text/javascript']],
  ['/site.css', ['../site.css', 'text/css']],
  ['/icon.svg', ['../icon.svg', 'image/svg+xml']],
  ['/dist/cdn/scroll-shooter.js', ['../../dist/cdn/scroll-shooter.js', 'text/javascript']],
]);

async function readJson(request) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MOST_BYTES) throw new Refusal(413, `The request is larger than ${MOST_BYTES} bytes.`);
    chunks.push(chunk);
  }
  try {
    return { ...JSON.parse(Buffer.concat(chunks)) };
  } catch {
    throw new Refusal(400, 'The request is not JSON.');
  }
}

export function createPrizeServer(settings) {
  const desk = createPrizeDesk(settings);
  const json = (value) => ['application/json', JSON.stringify(value)];

  async function answer(request) {
    const { method, url } = request;
    if (method === 'POST' && url === '/api/seed') return json(desk.issueSeed());
    if (method === 'POST' && url === '/api/claim') return json(desk.claim(await readJson(request)));
    const [file, type] = FILES.get(url.split('?')[0]) ?? [];
    if (method !== 'GET' || !file) throw new Refusal(404, 'There is nothing here.');
    return [type, await readFile(new URL(file, import.meta.url))];
  }

  return createServer({ requestTimeout: 10_000, headersTimeout: 10_000 }, async (request, response) => {
    try {
      const [type, body] = await answer(request);
      response.writeHead(200, { 'content-type': type }).end(body);
    } catch (error) {
      const isRefusal = error instanceof Refusal;
      if (!isRefusal) console.error(error);
      const [type, body] = json({ message: isRefusal ? error.message : 'The server failed.' });
      response
        .writeHead(isRefusal ? error.status : 500, { 'content-type': type, connection: 'close' })
        .end(body);
    }
  });
}
