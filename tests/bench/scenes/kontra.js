import { GameLoop, init, loadImage, Sprite } from 'kontra';
import { art, enemies, nextX, nextY, player, tiles } from './scene.js';

init(document.body.appendChild(Object.assign(document.createElement('canvas'), { width: 700, height: 600 })));

function start(images) {
  const toSprite = ({ x, y, art: name }) => Sprite({ x, y, image: images[name] });
  const [tileSprites, enemySprites] = [tiles.map(toSprite), enemies.map(toSprite)];
  const all = [...tileSprites, toSprite(player), ...enemySprites];

  GameLoop({
    blur: true,
    update() {
      for (const tile of tileSprites) tile.y = nextY(tile.y);
      for (const enemy of enemySprites) enemy.x = nextX(enemy.x);
    },
    render() {
      for (const sprite of all) sprite.render();
    },
  }).start();
}

const load = async ([name, { url }]) => [name, await loadImage(url)];
Promise.all(Object.entries(art).map(load)).then(Object.fromEntries).then(start);
