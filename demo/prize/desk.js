import { randomBytes, randomUUID } from 'node:crypto';
import { verifyReplay } from 'scroll-shooter/headless';

const SEED_LIFETIME_MS = 10 * 60_000;
const MOST_OPEN_SEEDS = 10_000;
const TICK_MS = 10;
const CLOCK_SLACK_TICKS = 100;

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Hands out single-use seeds, and pays for a replay that wins on one. It keeps them in memory. */
export function createPrizeDesk({ options = { targetScore: 200 }, now = Date.now } = {}) {
  const issuedAt = new Map();

  function forgetExpired() {
    for (const [seed, time] of issuedAt) {
      if (now() - time <= SEED_LIFETIME_MS) break;
      issuedAt.delete(seed);
    }
  }

  return {
    issueSeed() {
      forgetExpired();
      if (issuedAt.size >= MOST_OPEN_SEEDS)
        throw new Refusal(503, 'Too many games are open. Try again in a few minutes.');
      const seed = randomUUID();
      issuedAt.set(seed, now());
      return { seed, options };
    },

    claim({ seed, replay }) {
      forgetExpired();
      const time = issuedAt.get(seed);
      // Any claim uses the seed up, so each seed costs the server one simulation at most.
      if (!issuedAt.delete(seed))
        throw new Refusal(409, 'This seed is unknown, has expired or was already used.');

      // Nobody can have played for longer than they have had the seed.
      const maxTicks = Math.ceil((now() - time) / TICK_MS) + CLOCK_SLACK_TICKS;
      const verdict = verifyReplay(replay, {
        game: 'scroll-shooter',
        revision: 'latest',
        seed,
        options,
        maxTicks,
      });
      if (!verdict.valid) throw new Refusal(422, verdict.message);
      if (verdict.outcome !== 'won')
        throw new Refusal(422, `The run scored ${verdict.score}, short of ${options.targetScore}.`);
      return { code: `WIN-${randomBytes(5).toString('hex').toUpperCase()}` };
    },
  };
}
