import type { OptionTable } from '../core/options.js';
import type { Run } from '../core/run.js';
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
export function sceneFor({ world, rules }: Run): Scene<OptionTable> & Feedback<OptionTable> {
  const defaults = Object.entries(rules.options).map(([name, option]) => [name, option.default]);
  return {
    options: { ...Object.fromEntries(defaults), ...world.options },
    phase: 'playing',
    orientation: world.options.orientation ?? 'landscape',
    calm: false,
    painter: anything,
    pen: anything,
    effects: anything,
    playSound: anything,
    formatPoints: String,
  };
}
