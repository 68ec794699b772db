import { centreX, centreY, wave } from '../../../engine-rules.js';
import { Bullet } from './bullet.js';
import type { Attack } from './enemy.js';

/** Pixels a second at speed 1. Shots are quicker by the heat. */
const PACE = { aimed: 220, ring: 160, dive: 600 };
/** Sideways pixels for each one forward, between two shots of a fan: room for the player 300 px away. */
const FAN_GAP = 0.38;
/** A boss below half its health adds so many shots. */
const RAGE_SHOTS = 2;
const HANGAR_OFFSET = 110;

/** Shots that spread around the line to the player. */
export function fan(shots: number): Attack {
  return {
    strike(enemy, arena): void {
      const count = shots + (enemy.isEnraged ? RAGE_SHOTS : 0);
      for (let i = 0; i < count; i++) {
        const shot = Bullet.shot(centreX(enemy), enemy.y + enemy.height);
        const { paceX, paceY } = shot.aimAt(arena.player, PACE.aimed * arena.heat);
        const slant = (i - (count - 1) / 2) * FAN_GAP;
        const length = Math.sqrt(1 + slant * slant);
        arena.bullets.push(shot.head((paceX + slant * paceY) / length, (paceY - slant * paceX) / length));
      }
      arena.signal('enemyShot', enemy);
    },
  };
}

export function ring(shots: number): Attack {
  return {
    strike(enemy, arena): void {
      const count = shots + (enemy.isEnraged ? RAGE_SHOTS : 0);
      const pace = PACE.ring * arena.heat;
      for (let i = 0; i < count; i++) {
        const shot = Bullet.shot(centreX(enemy), centreY(enemy));
        arena.bullets.push(shot.head(pace * wave(i / count), pace * wave(i / count + 0.25)));
      }
      arena.signal('enemyShot', enemy);
    },
  };
}

export function beams(...lanes: number[]): Attack {
  return {
    lanes,
    strike(enemy, arena): void {
      for (const offset of lanes)
        arena.bullets.push(Bullet.beam(centreX(enemy) + offset, enemy.y + enemy.height));
      arena.signal('beam', enemy);
    },
  };
}

export const burst: Attack = {
  strike(enemy, arena): void {
    ring(8).strike(enemy, arena);
    arena.signal('burst', enemy);
    enemy.gone = true;
  },
};

export const dive: Attack = {
  lanes: [0],
  strike(enemy, arena): void {
    enemy.leave(PACE.dive);
    arena.signal('dive', enemy);
  },
};

export const launch: Attack = {
  strike(enemy, arena): void {
    arena.launch(centreX(enemy) - HANGAR_OFFSET, centreY(enemy), 0);
    arena.launch(centreX(enemy) + HANGAR_OFFSET, centreY(enemy), 2 * HANGAR_OFFSET);
  },
};
