import { defineRules, durationOption, type Buttons } from '../../../src/engine-rules.js';
import { tally, TallyWorld } from './tally.js';

class SprintWorld extends TallyWorld {
  override advance(buttons: Buttons): void {
    super.advance(buttons);
    this.level = Math.floor(this.score / 200);
  }
}

/** A game whose modes differ in their defaults and their result: the level in classic, and the score when timed. */
export const sprint = defineRules({
  tag: 'sprint-game',
  field: tally.field,
  World: SprintWorld,
  options: { duration: durationOption(0) },
  result: 'level',
  modes: { timed: { World: SprintWorld, defaults: { duration: 5 } } },
});
