import type { Scene, View } from '../../element/definition.js';
import { drawBand } from '../../platform/band.js';
import { caption, shield, spark } from '../../platform/effect-art.js';
import { TURN } from '../../platform/pen.js';
import { bullet, DART_HEADINGS, missile, raiders, ship, starburst, warning } from './art/craft.js';
import { GOLD, ICE, IVORY } from './art/palette.js';
import { farRidge, nearRidge, sky, star } from './art/sky.js';
import { FIELD, type Raider } from './raider.js';
import type { RaidWorld } from './rules.js';

const SHIELD = shield(40, ICE);
const SPARK = spark(IVORY);
const BURST = starburst(110, GOLD);
const WRECK = starburst(240, ICE);
const STARS = 21;
/** The formation that the title shows in the empty opening field. */
const TITLE_RAIDERS = [
  ['dart', 690, 300],
  ['dart', 735, 262],
  ['dart', 735, 338],
  ['moth', 150, 90],
  ['moth', 210, 70],
  ['gunship', 700, 430],
] as const;

export function createView(world: RaidWorld, scene: Scene): View {
  const { painter, effects } = scene;

  function drawScenery(): void {
    const flown = scene.calm ? 0 : world.flown + painter.lag * world.options.speed;
    const span = FIELD.width + star.width;
    painter.blit(sky, 0, 0);
    for (let i = 0; i < STARS; i++) {
      const depth = i % 3;
      const x = FIELD.width - ((i * 317 + flown * (18 + depth * depth * 45)) % span);
      painter.blit(star, painter.toDevice(x), painter.toDevice(12 + ((i * i * 53) % 430)), depth);
    }
    drawBand(painter, farRidge, flown * 28, FIELD.height - farRidge.height - 20);
    drawBand(painter, nearRidge, flown * 85, FIELD.height - nearRidge.height);
  }

  function frameOf(raider: Raider): number {
    if (raider.breed === 'gunship') return raider.armour - 1;
    if (raider.breed === 'moth') return world.tick >> 3;
    if (raider.mode !== 'diving') return 0;
    return 1 + (Math.round((Math.atan2(-raider.vy, -raider.vx) / TURN + 1) * DART_HEADINGS) % DART_HEADINGS);
  }

  return {
    draw(): void {
      const { player } = world;
      drawScenery();
      if (scene.phase === 'ready')
        for (const [breed, x, y] of TITLE_RAIDERS) painter.draw(raiders[breed], x, y);
      painter.drawOnEach(world.missiles, missile);
      for (const raider of world.raiders) {
        painter.drawOn(raider, raiders[raider.breed], frameOf(raider));
        if (raider.mode === 'peeling') painter.drawOn(raider, warning);
      }
      const tilt = player.vy < 0 ? 2 : player.vy > 0 ? 4 : 0;
      if (world.outcome !== 'lost') painter.drawOn(player, ship, tilt + ((world.tick >> 3) & 1));
      if (world.safety > 0) painter.drawOn(player, SHIELD, world.safety < 0.6 ? 1 : 0);
      painter.drawOnEach(world.bullets, bullet);
    },

    cue(name, x, y, points): void {
      if (name === 'shot' && !scene.calm) effects.play(SPARK, x + 16, y, 0.1);
      else if (name === 'blocked') effects.scatter(SPARK, x, y, 3, 130);
      else if (name === 'crash') {
        effects.shake();
        effects.play(WRECK, x, y, 0.7);
      } else if (points) {
        effects.play(BURST, x, y, 0.4);
        effects.play(caption(scene.formatPoints(points)), x, y - 20, 0.6, 0, -40);
      }
    },
  };
}
