import type { Scene, View } from '../../element/definition.js';
import { caption, shield } from '../../platform/effect-art.js';
import type { Sprite } from '../../platform/sprite.js';
import type { OptionValues } from '../../sim/options.js';
import { ocean } from './art/ocean.js';
import { sky } from './art/sky.js';
import { space } from './art/space.js';
import { ANIMATION_FRAMES, type Theme } from './art/theme.js';
import { audioCues } from './audio-cues.js';
import { COLUMNS, ROWS, TILE } from './field.js';
import type { options } from './options.js';
import type { Enemy, ShooterWorld } from './rules.js';
import { hasColumn } from './terrain.js';

const THEMES = { space, ocean, sky };
const SHIELD = shield(52, '#ffffff');
const MUZZLE_FLASH: Sprite = {
  width: 40,
  height: 40,
  frames: 2,
  paint: (pen, frame) => pen.glow('#fff3b0', 0, 0, 20 - frame * 6).disc('#fff', 0, 0, 6 - frame * 2, 10),
};

/** The opening field is empty, so the title shows what is to come around its dialog: obstacles by row, and enemies. */
const TITLE_ROWS = [0, 0b1000010, 0b0000001, 0b1000000, 0, 0b0000001, 0b1100000];
const TITLE_ENEMIES = [
  [300, 70],
  [500, 105],
] as const;

export function createView(world: ShooterWorld, scene: Scene<OptionValues<typeof options>>): View {
  const { painter, effects } = scene;
  const playAudioCue = audioCues(world, scene);

  function drawTiles(art: Theme): void {
    const rows = scene.phase === 'ready' && world.options.obstacleRate > 0 ? TITLE_ROWS : world.rows;
    const scroll = world.scroll + world.scrollSpeed * painter.lag;
    // Just after a row is dropped, the moment being drawn still shows a sliver of it: one more row covers that.
    for (let index = 0; index < ROWS + (scroll < 0 ? 1 : 0); index++) {
      const row = rows[index] ?? world.droppedRow;
      const top = painter.toDevice((index - 1) * TILE + scroll);
      for (let column = 0; column < COLUMNS; column++) {
        const variant = tileVariant(world.rowsPassed - index, column);
        painter.blit(
          hasColumn(row, column) ? art.obstacle : art.safe,
          painter.toDevice(column * TILE),
          top,
          variant,
        );
      }
    }
  }

  return {
    draw(): void {
      const art = THEMES[scene.options.theme];
      const beat = world.tick >> 3;
      drawTiles(art);
      painter.drawOnEach(world.missiles, art.missile);
      if (world.outcome !== 'lost') painter.drawOn(world.player, art.player, beat);
      if (world.safety > 0) painter.drawOn(world.player, SHIELD, world.safety < 1 ? 1 : 0);
      for (let i = 0; i < world.enemies.length; i++) {
        const enemy = world.enemies[i] as Enemy;
        painter.drawOn(
          enemy,
          art.enemy,
          ((beat + i) % ANIMATION_FRAMES) + (enemy.pace < 0 ? ANIMATION_FRAMES : 0),
        );
      }
      if (scene.phase === 'ready') {
        for (const [x, y] of TITLE_ENEMIES.slice(0, world.enemies.length)) painter.draw(art.enemy, x, y, x);
      }
      if (scene.options.audioCues && scene.phase === 'playing') playAudioCue();
    },

    cue(name, x, y, points): void {
      const art = THEMES[scene.options.theme];
      if (name === 'shot' && !scene.calm)
        effects.play(MUZZLE_FLASH, x, y - 12, 0.08, world.player.vx, world.player.vy);
      if (name === 'blocked') effects.scatter(art.spark, x, y - 10, 4, 110);
      if (name === 'hit') {
        effects.play(art.blast, x, y, 0.4);
        effects.scatter(art.spark, x, y, 7, 220);
        effects.play(caption(scene.formatPoints(points)), x, y, 0.8, 0, -50);
      }
      if (name === 'crash') {
        effects.play(art.bigBlast, x, y, 0.7);
        effects.scatter(art.spark, x, y, 18, 380);
        effects.shake();
      }
    },
  };
}

/** A lasting, patternless number for each tile: cubes modulo a prime. The first rows' numbers are negative. */
function tileVariant(row: number, column: number): number {
  const index = (row * COLUMNS + column + 500) % 997;
  return (index * index * index) % 997;
}
