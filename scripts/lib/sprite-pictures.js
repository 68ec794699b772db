/** Writes a small picture of every sprite that a page may replace. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { className, TAGS } from './entries.js';

const ORIGIN = 'http://localhost';
const IMPORTS = { 'lit/': '/node_modules/lit/', 'lit-html': '/node_modules/lit-html/lit-html.js' };

/** Runs in the page. */
async function drawSprites([tag, name]) {
  const SIZE = 48;
  const { rasterise } = await import('/dist/render/rasterise.js');
  const { pictureName } = await import('/dist/render/sprite.js');
  const { picturesOf } = await import('/scripts/lib/picture-list.js');
  const { game } = (await import(`/dist/games/${tag}/element.js`))[name];
  return picturesOf(game, pictureName).map(({ file, sprite }) => {
    const scale = (SIZE - 4) / Math.max(sprite.width, sprite.height);
    const frame = sprite.isHarsh ? 2 : 0;
    const drawn = rasterise(sprite, frame, { scale, font: 'sans-serif', findReplacement: () => undefined });
    const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
    const context = Object.assign(canvas.getContext('2d'), { fillStyle: '#666b7d' });
    context.fillRect(0, 0, SIZE, SIZE);
    context.drawImage(drawn, (SIZE - drawn.width) >> 1, (SIZE - drawn.height) >> 1);
    return [file, canvas.toDataURL().split(',')[1]];
  });
}

export async function writeSpritePictures(browser) {
  const page = await browser.newPage();
  // The page's requests are answered from the checkout, and never leave the browser.
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    const body = `<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`;
    return route.fulfill(pathname === '/' ? { contentType: 'text/html', body } : { path: `.${pathname}` });
  });
  await page.goto(ORIGIN);
  for (const tag of TAGS) {
    rmSync(`docs/pictures/${tag}`, { recursive: true, force: true });
    mkdirSync(`docs/pictures/${tag}`);
    for (const [file, png] of await page.evaluate(drawSprites, [tag, className(tag)]))
      writeFileSync(`docs/${file}`, png, 'base64');
  }
  await page.close();
}
