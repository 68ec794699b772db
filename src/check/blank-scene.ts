import type { OptionTable, OptionValues } from '../core/options.js';
import type { Feedback, Scene } from '../render/scene.js';

/** Takes any call and has any member, counts as 0, and calls the functions that it is given. */
const anything: never = new Proxy(() => {}, {
  get: (_, name) => (name === Symbol.toPrimitive ? () => 0 : anything),
  set: () => true,
  apply(_, __, values: unknown[]) {
    for (const value of values) if (typeof value === 'function') value();
    return anything;
  },
}) as never;

/** Lets a game's drawing and reactions run where there is no canvas. */
export function blankScene(options: OptionValues<OptionTable>): Scene<OptionTable> & Feedback<OptionTable> {
  return {
    options: options as never,
    phase: 'playing',
    orientation: options.orientation === 'portrait' ? 'portrait' : 'landscape',
    calm: false,
    painter: anything,
    pen: anything,
    effects: anything,
    playSound: anything,
    formatPoints: String,
  };
}
