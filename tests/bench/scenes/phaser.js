import * as Phaser from 'phaser';
import { art, enemies, nextX, nextY, player, tiles } from './scene.js';

let tileImages;
let enemyImages;

new Phaser.Game({
  type: Phaser.CANVAS,
  width: 700,
  height: 600,
  banner: false,
  audio: { noAudio: true },
  scene: {
    preload() {
      for (const [name, { url }] of Object.entries(art)) this.load.image(name, url);
    },
    create() {
      const add = ({ x, y, art: name }) => this.add.image(x, y, name).setOrigin(0);
      [tileImages, , enemyImages] = [tiles.map(add), add(player), enemies.map(add)];
    },
    update() {
      for (const tile of tileImages) tile.y = nextY(tile.y);
      for (const enemy of enemyImages) enemy.x = nextX(enemy.x);
    },
  },
});
