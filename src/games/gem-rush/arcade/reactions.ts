import {
  arcadeReactions,
  blast,
  caption,
  centreX,
  cycle,
  ring,
  spark,
  type Cue,
  type Feedback,
  type Reactions,
} from '../../../engine.js';
import { dust } from '../art/arena.js';
import { ripple, sparks } from '../art/gems.js';
import { raiseDust } from '../reactions.js';
import { BADGES, CHAIN, CROWN, DANGER, THIEF } from './art/palette.js';
import { clockSign } from './art/signs.js';
import { GEM_NOTES } from './sounds.js';
import type { ArcadeWorld } from './world.js';

const GOLD_SPARK = spark(CROWN.glow);
const LOOT_SPARK = spark(THIEF.loot);
const TREASURE_RING = ring(240, CROWN.glow);
const CHAIN_RING = ring(170, CHAIN.bar);
const TRIP_BLAST = blast(130, CROWN.glow, DANGER.mark);
// No blast, since a row of spikes would flash four times in a second.
const SMASH_RING = ring(120, BADGES.shield);
const SMASH_SPARK = spark(BADGES.shield);

export function reactions(world: ArcadeWorld, feedback: Feedback): Reactions {
  const { effects, formatPoints, playSound } = feedback;
  const showPoints = ({ x, y, points }: Cue, seconds = 1): void =>
    effects.play(caption(formatPoints(points)), { x, y: y - 20, seconds, vy: -50 });
  const showSeconds = ({ x, y, points }: Cue): void => {
    const sign = clockSign(points > 0 ? formatPoints(points) : `−${-points}`, points > 0);
    effects.play(sign, { x, y: y - 70, seconds: 1.1, vy: -25 });
  };
  const glitter = ({ x, y }: Cue, count: number): void =>
    effects.scatter(cycle(sparks, world.collected?.colour ?? 0), { x, y, count, speed: 200 });
  const celebrate = (cue: Cue): void => {
    const { x, y } = cue;
    effects.play(TREASURE_RING, { x, y, seconds: 0.5 });
    effects.scatter(GOLD_SPARK, { x, y, count: 16, speed: 320 });
    showPoints(cue);
  };

  return {
    ...arcadeReactions(feedback),
    tick: raiseDust(world, effects),
    appear: ({ x, y }) => effects.play(ripple, { x, y, seconds: 0.4 }),
    vanish: ({ x, y }) => effects.scatter(dust, { x, y, count: 3, speed: 60 }),
    gem(cue): void {
      glitter(cue, 5);
      playSound(cycle(GEM_NOTES, world.chain.links));
    },
    trail(cue): void {
      glitter(cue, 12);
      showPoints(cue, 0.6);
    },
    treasure: celebrate,
    catch(cue): void {
      celebrate(cue);
      effects.scatter(LOOT_SPARK, { x: cue.x, y: cue.y, count: 12, speed: 200 });
    },
    steal: ({ x, y }) => effects.scatter(dust, { x, y, count: 4, speed: 90 }),
    // The multiplier is over the fox already.
    chain: ({ x, y }) => effects.play(CHAIN_RING, { x, y, seconds: 0.4 }),
    chainLost: ({ x, y }) => effects.scatter(dust, { x, y: y - 50, count: 6, speed: 70 }),
    time: showSeconds,
    countdown(): void {
      const { arena, secondsLeft } = world;
      effects.play(clockSign(String(secondsLeft), false), { x: centreX(arena), y: arena.y, seconds: 0.98 });
    },
    smash(cue): void {
      effects.play(SMASH_RING, { x: cue.x, y: cue.y, seconds: 0.4 });
      effects.scatter(SMASH_SPARK, { x: cue.x, y: cue.y, count: 10, speed: 260 });
      showPoints(cue);
    },
    crash(cue): void {
      effects.play(TRIP_BLAST, { x: cue.x, y: cue.y, seconds: 0.5 });
      effects.shake();
      showSeconds(cue);
    },
  };
}
