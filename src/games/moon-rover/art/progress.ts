import type { HudReading } from '../../../engine.js';
import { checkpointLetter } from '../course.js';

/** The HUD's bar from one checkpoint to the next. */
export function progress({
  checkpoint,
  progress: share,
}: {
  checkpoint: number;
  progress: number;
}): HudReading {
  return {
    label: 'progress',
    share,
    from: checkpointLetter(checkpoint),
    to: checkpointLetter(checkpoint + 1),
  };
}
