import { watchAfresh } from '../cpu.js';
import { interleave, ROUNDS, spread } from '../figures.js';
import { offScreen, ours, peer, SHOOTER, twelve } from '../subjects.js';

const WINDOW_MS = 2000;

export async function measure() {
  const play = { tag: SHOOTER };
  const subjects = {
    'A blank page': {},
    'Off-screen': offScreen(ours(play)),
    'Twelve titles': twelve(0),
    'Paused, with the focus': ours(play, { hasSound: true, then: 'pause' }),
    'Kontra, off-screen': offScreen(peer('kontra')),
  };
  const results = await interleave(subjects, (each) => watchAfresh(each, WINDOW_MS), Math.ceil(ROUNDS / 2));
  const column = (name, figure) =>
    spread(
      results[name].map((result) => result[figure]),
      0,
    );
  return [
    ['', 'CPU ms a second', 'Frames a second'],
    ...Object.keys(subjects).map((name) => [name, column(name, 'perSecond'), column(name, 'fps')]),
  ];
}
