/** The least that the scene can cost: one `drawImage` for each thing, at whole pixels, and no game. */
import { art, enemies, nextX, nextY, player, tiles } from './scene.js';

const canvas = Object.assign(document.createElement('canvas'), { width: 700, height: 600 });
const context = document.body.appendChild(canvas).getContext('2d', { alpha: false });
const all = [...tiles, player, ...enemies];

function rasterise([name, image]) {
  const bitmap = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  bitmap.getContext('2d', { alpha: name === 'player' || name === 'enemy' }).drawImage(image, 0, 0);
  return [name, bitmap];
}

const bitmaps = Object.fromEntries(Object.entries(art).map(rasterise));

requestAnimationFrame(function draw() {
  for (const tile of tiles) tile.y = nextY(tile.y);
  for (const enemy of enemies) enemy.x = nextX(enemy.x);
  for (const { art: name, x, y } of all) context.drawImage(bitmaps[name], Math.round(x), Math.round(y));
  requestAnimationFrame(draw);
});
