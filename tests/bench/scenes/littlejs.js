import * as little from 'littlejsengine';
import { art, enemies, nextX, nextY, player, tiles } from './scene.js';

const names = Object.keys(art);
const all = [...tiles, player, ...enemies];
const nothing = () => {};

function prepare() {
  little.setCanvasFixedSize(little.vec2(700, 600));
  little.setCameraScale(1);
  little.setCameraPos(little.vec2(350, -300));
  for (const item of all) {
    item.size = little.vec2(art[item.art].width, art[item.art].height);
    item.tile = little.tile(0, item.size, names.indexOf(item.art));
    item.position = little.vec2();
  }
}

function update() {
  for (const tile of tiles) tile.y = nextY(tile.y);
  for (const enemy of enemies) enemy.x = nextX(enemy.x);
}

function render() {
  for (const { x, y, size, tile, position } of all)
    little.drawTile(position.set(x + size.x / 2, -y - size.y / 2), size, tile);
}

// It scales its canvas to fill its root, so the root has the size of the others' canvases.
const root = document.body.appendChild(document.createElement('div'));
little.setGLEnable(false);
little.engineInit(
  prepare,
  update,
  nothing,
  render,
  nothing,
  names.map((name) => art[name].url),
  root,
);
document.head.insertAdjacentHTML(
  'beforeend',
  '<style>canvas{width:700px!important;height:600px!important;top:0!important;left:0!important;transform:none!important}</style>',
);
