import { ring } from './arcade-art.js';
import { blast, caption, spark } from './effect-art.js';
import type { Feedback, Reactions } from './scene.js';

/** Where a boss's blasts follow each other, from its centre. */
const BLAST_SPOTS = [
  [0, 0],
  [-60, 20],
  [55, -25],
  [20, 40],
] as const;
/** Under three a second, which is the flash limit. */
const SECONDS_BETWEEN_BLASTS = 0.35;

/** Keeps a chain's caption off the player. */
const CAPTION_RISE = 64;

const PALETTE = { pickup: '#9dffd0', chain: '#ffd23e', glow: '#fff3b0', flame: '#ff7a45' };
const PICKUP_RING = /* @__PURE__ */ ring(150, PALETTE.pickup);
const CHAIN_RING = /* @__PURE__ */ ring(110, PALETTE.chain);
const BOSS_RING = /* @__PURE__ */ ring(360, PALETTE.glow);
const BOSS_BLAST = /* @__PURE__ */ blast(190, PALETTE.glow, PALETTE.flame);
const SPARK = /* @__PURE__ */ spark(PALETTE.glow);

/** For the cues `dent` (a hit that fells nothing), `pickup`, `chain` (with the multiplier as its points) and `bossFall`. */
export function arcadeReactions({
  effects,
  formatPoints,
}: Pick<Feedback, 'effects' | 'formatPoints'>): Reactions {
  return {
    dent: ({ x, y }) => effects.scatter(SPARK, { x, y, count: 3, speed: 130 }),
    pickup: ({ x, y }) => effects.play(PICKUP_RING, { x, y, seconds: 0.45 }),
    chain({ x, y, points }): void {
      effects.play(CHAIN_RING, { x, y, seconds: 0.4 });
      effects.play(caption(`×${points}`), { x, y: y - CAPTION_RISE, seconds: 0.9 });
    },
    bossFall({ x, y, points }): void {
      BLAST_SPOTS.forEach(([across, down], i) =>
        effects.play(BOSS_BLAST, {
          x: x + across,
          y: y + down,
          seconds: 0.6,
          delay: i * SECONDS_BETWEEN_BLASTS,
        }),
      );
      effects.play(BOSS_RING, { x, y, seconds: 0.9 });
      effects.scatter(SPARK, { x, y, count: 24, speed: 420 });
      effects.play(caption(formatPoints(points)), { x, y, seconds: 1.8 });
      effects.shake();
    },
  };
}
