import { withPage } from '../browser.js';
import { format, median, sum, verdict } from '../figures.js';
import { nameOf, PLAYS } from '../runs.js';
import { ours, peer } from '../subjects.js';

const SECONDS = 20;
const CLASSIC_BYTES = 500;

const weigh = (subject) =>
  withPage(subject, async (page) => {
    const skip = () => page.evaluate((seconds) => window.bench.skip(seconds, true), SECONDS);
    await skip();
    // A collection during a frame shows as a drop.
    return (await skip()).filter((bytes) => bytes >= 0);
  });

export async function measure() {
  const overhead = median(await weigh(peer('floor')));
  const rows = [['', 'Bytes a frame, median', 'Mean', 'Target']];
  for (const play of PLAYS) {
    const bytes = (await weigh(ours(play))).map((each) => each - overhead);
    const target = play.mode === 'classic' ? verdict(CLASSIC_BYTES, median(bytes) <= CLASSIC_BYTES) : '';
    rows.push([nameOf(play), format(median(bytes)), format(sum(bytes) / bytes.length), target]);
  }
  return rows;
}
