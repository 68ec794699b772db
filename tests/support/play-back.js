/** The only place where the recorded runs' checks reach past the public API, which cannot step a replay. */
import { catalogue } from '../../src/catalogue.js';
import { Playback } from '../../src/sim/playback.js';
import { decodeReplay } from '../../src/sim/replay-format.js';

/** Yields `{ snapshot, events }` for the opening field, and then after each tick. */
export function* playBack(replay) {
  const recording = decodeReplay(replay);
  const playback = new Playback(recording, catalogue[recording.game].rules);
  yield { snapshot: playback.run.snapshot(), events: [] };
  while (!playback.isFinished) {
    const events = [...playback.step()];
    yield { snapshot: playback.run.snapshot(), events };
  }
}
