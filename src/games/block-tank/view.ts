import type { Scene, View } from '../../element/definition.js';
import type { Sprite } from '../../platform/sprite.js';
import { centreX, centreY, type Body } from '../../sim/body.js';
import * as art from './art/blocks.js';
import type { Enemy } from './enemy.js';
import { BLOCK, DIRECTIONS, ROWS, STEPS } from './grid.js';
import { INTERLUDE_SECONDS, type TankWorld } from './rules.js';

const SIGHT_BLOCKS = 6;

export function createView(world: TankWorld, scene: Scene): View {
  const { painter, effects } = scene;

  /** A display of cells cannot show anything between two of them, so nothing is interpolated. */
  function drawOnGrid(body: Body, sprite: Sprite, frame = 0): void {
    painter.draw(sprite, centreX(body), centreY(body), frame);
  }

  function drawEnemy(enemy: Enemy): void {
    drawOnGrid(enemy, enemy.isHunter ? art.hunter : art.turret, DIRECTIONS.indexOf(enemy.facing));
    if (enemy.isArriving && scene.phase !== 'ready') drawOnGrid(enemy, art.brackets);
    if (enemy.windUp === 0) return;
    const step = STEPS[enemy.facing];
    const dots = Math.ceil((1 - enemy.windUp / world.difficulty.windUp) * SIGHT_BLOCKS);
    for (let dot = 2; dot < dots + 2; dot++) {
      painter.draw(art.sight, enemy.x + 1.5 * BLOCK + step.x * dot, enemy.y + 1.5 * BLOCK + step.y * dot);
    }
  }

  return {
    draw(): void {
      const { player } = world;
      painter.blit(art.display, 0, 0);
      painter.drawOnEach(world.walls, art.wall);
      for (const enemy of world.enemies) drawEnemy(enemy);
      for (const shot of world.missiles) drawOnGrid(shot, art.missile);
      for (const shot of world.bullets) drawOnGrid(shot, art.bullet);
      if (world.outcome !== 'lost') drawOnGrid(player, art.player, DIRECTIONS.indexOf(player.facing));
      if (world.safety > 0) drawOnGrid(player, art.brackets);
      const curtainRows =
        world.interlude > 0 && !scene.calm ? (1 - world.interlude / INTERLUDE_SECONDS) * ROWS : 0;
      for (let row = 0; row < curtainRows; row++) painter.blit(art.curtain, 0, painter.toDevice(row * BLOCK));
    },

    cue(name, x, y, points): void {
      if (name === 'blocked') effects.scatter(art.debris, x, y, 5, 110);
      if (name === 'hit') {
        effects.play(art.enemyBurst, x, y, 0.36);
        effects.play(art.blockCaption(scene.formatPoints(points)), x, y, 0.8, 0, -40);
      }
      if (name === 'crash') {
        effects.play(art.playerBurst, x, y, 0.7);
        effects.scatter(art.debris, x, y, 16, 280);
        effects.shake();
      }
    },
  };
}
