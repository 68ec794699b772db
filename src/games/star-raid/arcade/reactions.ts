import { arcadeReactions, ring, spark, type Feedback, type Reactions } from '../../../engine.js';
import { starburst } from '../art/craft.js';
import { CORAL } from '../art/palette.js';
import { reactions as classicReactions, showPoints } from '../reactions.js';
import { WING_OFFSET, wrecks } from './art/carrier.js';
import { MINT, ROSE, STEEL } from './art/palette.js';
import { PROW } from './carrier.js';
import { BLAST_RADIUS } from './mine.js';
import type { ArcadeWorld } from './world.js';

const GLINT = spark(MINT);
const GLANCE = spark(STEEL);
const STAR_RING = ring(70, MINT);
const SHIELD_RING = ring(190, MINT);
const CORE_RING = ring(220, ROSE);
const LEADER_BURST = starburst(200, ROSE);
const MINE_BURST = starburst(90, CORAL);
const MINE_BLAST = starburst(2 * BLAST_RADIUS, CORAL);
const WRECK = { seconds: 1.8, pace: 70 };

export function reactions(world: ArcadeWorld, feedback: Feedback): Reactions {
  const { effects } = feedback;
  const shared = arcadeReactions(feedback);
  return {
    ...classicReactions(world, feedback),
    ...shared,
    blocked: ({ x, y }) => effects.play(GLANCE, { x, y, seconds: 0.2, vx: feedback.calm ? 0 : -120 }),
    rout: ({ x, y }) => effects.play(STAR_RING, { x, y, seconds: 0.35 }),
    burst: ({ x, y }) => effects.play(MINE_BURST, { x, y, seconds: 0.3 }),
    coreOpen: ({ x, y }) => effects.play(CORE_RING, { x, y, seconds: 0.6 }),
    nova: () => effects.shake(),
    bossFall(cue): void {
      const drift = feedback.calm ? 0 : WRECK.pace;
      const flight = { x: cue.x + PROW, seconds: WRECK.seconds, vx: drift / 2 };
      effects.play(wrecks.upper, { ...flight, y: cue.y - WING_OFFSET, vy: -drift });
      effects.play(wrecks.lower, { ...flight, y: cue.y + WING_OFFSET, vy: drift });
      shared.bossFall?.(cue);
    },
    leaderFall(cue): void {
      effects.play(LEADER_BURST, { x: cue.x, y: cue.y, seconds: 0.5 });
      showPoints(cue, feedback);
    },
    blast(cue): void {
      effects.play(MINE_BLAST, { x: cue.x, y: cue.y, seconds: 0.45 });
      showPoints(cue, feedback);
    },
    collect(cue): void {
      effects.scatter(GLINT, { x: cue.x, y: cue.y, count: 4, speed: 140 });
      // Common stars come so thickly that their points would hide the ship.
      if (cue.breed !== 'common') showPoints(cue, feedback);
    },
    shieldBreak({ x, y }): void {
      effects.play(SHIELD_RING, { x, y, seconds: 0.5 });
      effects.scatter(GLINT, { x, y, count: 12, speed: 300 });
    },
  };
}
