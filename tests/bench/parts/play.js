import { compareFrames } from '../cpu.js';
import { median, spread, verdict } from '../figures.js';
import { nameOf, PLAYS } from '../runs.js';
import { BRAND, ours, peer, PEERS, SHOOTER } from '../subjects.js';

/** Times Kontra's bare scene. */
const TARGETS = { classic: 1, arcade: 1.25, collect: 1.25 };
/** With one, a median moves by a tenth between runs, which is more than most rows are from their target. */
const SITTINGS = 3;

function game(play, variation = '', settings = {}) {
  const subject = ours(play, { isBusiest: play.mode === 'arcade', ...settings });
  return [nameOf(play) + variation, { ...subject, target: settings.hasSound ? null : TARGETS[play.mode] }];
}

export async function measure() {
  const classic = { tag: SHOOTER, mode: 'classic' };
  const subjects = Object.fromEntries([
    [`${PEERS.kontra} again, as a control`, peer('kontra')],
    ['Floor', peer('floor')],
    ...['littlejs', 'phaser'].map((name) => [PEERS[name], peer(name)]),
    ...PLAYS.map((play) => game(play)),
    ...[SHOOTER, 'star-raid', 'moon-rover'].map((tag) =>
      game({ ...classic, tag }, ', from 30 s', { start: 30 }),
    ),
    game({ ...classic, options: { orientation: 'portrait' } }, ', portrait'),
    game(classic, ', branded', { pictures: BRAND }),
    game(classic, ', with sound', { hasSound: true }),
  ]);
  const { baseCosts, results } = await compareFrames(peer('kontra'), subjects, SITTINGS);
  const row = ({ name, costs, shares }) => {
    const { target } = subjects[name];
    const isMet = Number(median(shares).toFixed(2)) <= target;
    return [name, spread(costs), spread(shares), target ? verdict(`${target}×`, isMet) : ''];
  };
  return [
    ['', 'CPU ms a frame', '× Kontra', 'Target'],
    [PEERS.kontra, spread(baseCosts), '', ''],
    ...results.map(row),
  ];
}
