import { clamp, type Box, type Random } from '../../../engine-rules.js';
import { BOSSES, ENEMIES, PACE, type BossBreed, type EnemyBreed } from './breeds.js';
import { Enemy } from './enemy.js';

const SWARM = { size: 5, secondsApart: 0.3, margin: 110, swing: 80 };
/** Drifters cross between these heights, each up to `farthestWait` behind the edge. */
const DRIFT = { top: 20, bottom: 250, farthestWait: 200 };
/** Enemies that come abreast are this far apart, and this far from the field's sides. */
const ABREAST = { gap: 150, margin: 60 };

/** An enemy just above the field, with its centre at `x`. */
export function enemyAt(breed: EnemyBreed, x: number): Enemy {
  const enemy = new Enemy('enemy', breed, ENEMIES[breed]);
  enemy.x = x - enemy.width / 2;
  return enemy;
}

export function bossOver(field: Box, breed: BossBreed): Enemy {
  const boss = new Enemy('boss', breed, BOSSES[breed]);
  boss.x = (field.width - boss.width) / 2;
  return boss;
}

export function drifters(count: number, field: Box, headroom: number, random: Random): Enemy[] {
  return Array.from({ length: count }, () => {
    const way = random.pick([-1, 1]);
    const wait = random.between(ENEMIES.drifter.width, DRIFT.farthestWait);
    const drifter = enemyAt('drifter', way > 0 ? -wait : field.width + wait);
    drifter.y = random.between(DRIFT.top, DRIFT.bottom) + headroom;
    return drifter.head(way * PACE.drift * random.between(1, 1.2), 0);
  });
}

/** A file that snakes down around `x`. Each member is where the one before it was a moment ago. */
export function swarm(x: number, field: Box): Enemy[] {
  const squad = { left: SWARM.size };
  const start = clamp(x, SWARM.margin, field.width - SWARM.margin) - SWARM.swing;
  return Array.from({ length: SWARM.size }, (_, i) => {
    const member = enemyAt('swarmer', start);
    member.age = -i * SWARM.secondsApart;
    member.y += member.age * PACE.swarm;
    member.squad = squad;
    return member;
  });
}

/** As many as fit, around `x`. */
export function abreast(breed: EnemyBreed, wanted: number, x: number, field: Box): Enemy[] {
  const { gap, margin } = ABREAST;
  const count = Math.min(wanted, 1 + Math.floor((field.width - 2 * margin) / gap));
  const span = (count - 1) * gap;
  const left = clamp(x - span / 2, margin, field.width - margin - span);
  return Array.from({ length: count }, (_, i) => {
    const enemy = enemyAt(breed, left + i * gap);
    enemy.flank = (i - Math.floor(count / 2)) * gap;
    return enemy;
  });
}
