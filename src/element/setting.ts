import type { Orientation } from '../core/common-options.js';
import type { OptionTable, OptionValues } from '../core/options.js';
import type { LiveEffects } from '../render/effects.js';
import type { Setting } from '../render/scene.js';
import type { Phase } from '../session/phases.js';
import type { Session } from '../session/session.js';

/** Adds to `tools` what a game may know of its element. It is read as it is asked for, so one object serves every frame. */
export function withSetting<Tools extends object>(
  tools: Tools,
  session: Session,
  effects: LiveEffects,
): Tools & Setting<OptionValues<OptionTable>> {
  const setting = {
    options: session.options.values,
    get phase(): Phase {
      return session.phase;
    },
    get orientation(): Orientation {
      return session.orientation;
    },
    get calm(): boolean {
      return effects.calm;
    },
  };
  return Object.defineProperties(tools, Object.getOwnPropertyDescriptors(setting)) as Tools & typeof setting;
}
