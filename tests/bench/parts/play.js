import { compareFrames } from '../cpu.js';
import { median, ratios, spread, verdict } from '../figures.js';
import { nameOf, PLAYS } from '../runs.js';
import { BRAND, ours, peer, PEERS, SHOOTER } from '../subjects.js';

/** Times Kontra's bare scene. */
const TARGETS = { classic: 1, arcade: 1.25, collect: 1.25 };

function game(play, variation = '', settings = {}) {
  const subject = ours(play, { isBusiest: play.mode === 'arcade', ...settings });
  return [nameOf(play) + variation, { ...subject, target: settings.hasSound ? null : TARGETS[play.mode] }];
}

export async function measure() {
  const classic = { tag: SHOOTER, mode: 'classic' };
  const subjects = Object.fromEntries([
    ['Floor', peer('floor')],
    ...Object.entries(PEERS).map(([name, title]) => [title, peer(name)]),
    ...PLAYS.map((play) => game(play)),
    game({ ...classic, options: { orientation: 'portrait' } }, ', portrait'),
    game(classic, ', branded', { pictures: BRAND }),
    game(classic, ', with sound', { hasSound: true }),
  ]);
  const costs = await compareFrames(subjects);
  const row = ([name, { target }]) => {
    const shares = ratios(costs[name], costs.Kontra);
    const isMet = Number(median(shares).toFixed(2)) <= target;
    return [
      name,
      spread(costs[name]),
      name === 'Kontra' ? '' : spread(shares),
      target ? verdict(`${target}×`, isMet) : '',
    ];
  };
  return [['', 'CPU ms a frame', '× Kontra', 'Target'], ...Object.entries(subjects).map(row)];
}
