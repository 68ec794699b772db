import type { Scene, View } from '../../element/definition.js';
import { drawBand } from '../../platform/band.js';
import { blast, caption, spark } from '../../platform/effect-art.js';
import { bump, ground, GROUND_MARGIN, hills, mountains, pit, rock, sign, sky } from './art/landscape.js';
import { bomb, chassis, missile, MISSILE_UPWARD, saucer, wheel } from './art/machines.js';
import { checkpointLetter, CRATER_WIDTHS, FIELD, GROUND, STRETCH_LENGTH } from './course.js';
import type { RoverWorld } from './rules.js';

const BLAST = blast(110, '#fff3b0', '#ff8a3d');
const WRECK = blast(200, '#fff3b0', '#ff5f7e');
const DUST = spark('#e6e3f2');
const WHEEL_SPACING = 25;
/** Each sign stands this far behind its checkpoint, clear of a buggy that starts there. */
const SIGN_SETBACK = 70;

export function createView(world: RoverWorld, scene: Scene): View {
  const { painter, effects } = scene;

  function drawLandscape(scroll: number): void {
    const drift = scene.calm ? 0 : scroll;
    painter.blit(sky, 0, 0);
    drawBand(painter, mountains, drift * 0.1, 230);
    drawBand(painter, hills, drift * 0.35, GROUND + 6 - hills.height);
    const nearest = Math.round(scroll / STRETCH_LENGTH);
    const signX = nearest * STRETCH_LENGTH - SIGN_SETBACK - scroll;
    painter.draw(sign, signX, GROUND - 54);
    painter.draw(caption(checkpointLetter(nearest)), signX, GROUND - 84);
    drawBand(painter, ground, scroll, GROUND - GROUND_MARGIN);
  }

  function drawHazards(): void {
    for (const hazard of world.hazards) {
      if (hazard.gone || hazard.x > FIELD.width + pit.width || hazard.x < -pit.width) continue;
      if (hazard.kind === 'rock')
        painter.drawOn(hazard, rock, hazard.height > 40 ? 1 : 0, 0, hazard.height / 2 - 22);
      else painter.drawOn(hazard, pit, (CRATER_WIDTHS as readonly number[]).indexOf(hazard.width), 0, 1);
    }
  }

  function drawBuggy(scroll: number): void {
    const { player } = world;
    const middle = scroll + player.x + player.width / 2;
    painter.drawOn(player, chassis, 0, 0, -9 + (player.isAirborne || scene.calm ? 0 : bump(middle) / 3));
    for (let offset = -WHEEL_SPACING; offset <= WHEEL_SPACING; offset += WHEEL_SPACING) {
      const drop = player.isAirborne ? 4 : bump(middle + offset);
      painter.drawOn(player, wheel, Math.floor((middle + FIELD.width) / 7), offset, 9 + drop);
    }
  }

  return {
    draw(): void {
      const scroll = world.scroll + world.scrollSpeed * painter.lag;
      drawLandscape(scroll);
      drawHazards();
      if (scene.phase === 'ready') {
        painter.draw(saucer, 130, 80);
        painter.draw(pit, 480, GROUND + 16, 2);
        painter.draw(rock, 700, GROUND - 22, 1);
      }
      for (const shot of world.missiles) painter.drawOn(shot, missile, shot.paceY ? MISSILE_UPWARD : 0);
      if (world.wreck === 0) drawBuggy(scroll);
      for (const each of world.bombs) painter.drawOn(each, bomb, each.digs ? 1 : 0);
      for (const each of world.saucers) painter.drawOn(each, saucer, world.tick >> 4);
    },

    cue(name, x, y, points): void {
      if (name === 'jump') effects.scatter(DUST, x, GROUND, 6, 90);
      if (name === 'hit' || name === 'impact')
        effects.play(BLAST, x, y, 0.4, y > GROUND - 50 ? -world.scrollSpeed : 0);
      if (points) effects.play(caption(scene.formatPoints(points)), x, Math.min(y, GROUND - 50), 0.7, 0, -50);
      if (name !== 'crash') return;
      effects.shake();
      effects.play(WRECK, x, y, 0.8);
      effects.scatter(wheel, x, y, 3, 320);
      effects.scatter(DUST, x, y, 14, 300);
    },
  };
}
