import { Body, defineRules, World, type Buttons } from '../../../src/engine-rules.js';
import { createGame } from '../../../src/headless.js';

/** A game that reaches any score in as many ticks: a point for each with Action, until Down ends it. */
export class TallyWorld extends World {
  readonly player = new Body('player', { x: 0, y: 0, width: 1, height: 1 });

  advance({ action, down }: Buttons): void {
    if (action) this.score++;
    if (down) this.end('lost');
  }
}

export const tally = defineRules({ tag: 'tally-game', field: { width: 10, height: 10 }, World: TallyWorld });

export function playTally(seed: string, score: number, { idleTicks = 0, game = tally } = {}): string {
  const run = createGame(game, { seed });
  while (run.tick < idleTicks) run.step({});
  while (run.score < score) run.step({ action: true });
  run.step({ down: true });
  return run.replay() as string;
}
