import { setTimeout as delay } from 'node:timers/promises';
import { PHONE, withPage } from '../browser.js';
import { watch } from '../cpu.js';
import { format } from '../figures.js';
import { nameOf, PLAYS } from '../runs.js';
import { BRAND, ours, SHOOTER } from '../subjects.js';

const WINDOW_MS = 1500;
/** Long enough for a game to take both its steps down. */
const ADAPTING_MS = 5500;

const pixelRatio = (page) =>
  page.locator('.field > canvas').evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);

async function playOn(page) {
  await delay(500);
  const free = await watch(page, WINDOW_MS);
  const freeRatio = await pixelRatio(page);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const first = await watch(page, WINDOW_MS);
  await delay(ADAPTING_MS);
  const later = await watch(page, WINDOW_MS);
  const at = ({ fps }, ratio) => `${format(fps)} at ${format(ratio, 1)}`;
  return [
    at(free, freeRatio),
    format(free.perFrame, 1),
    format(first.fps),
    at(later, await pixelRatio(page)),
  ];
}

export async function measure() {
  const rows = [['', 'Frames a second', 'CPU ms a frame', '4× throttle, at first', 'After 7 s']];
  for (const { pictures, ...play } of [...PLAYS, { tag: SHOOTER, mode: 'classic', pictures: BRAND }]) {
    const upright = { ...play, options: { orientation: 'portrait' } };
    const subject = {
      ...ours(upright, { isBusiest: play.mode === 'arcade', pictures }),
      device: PHONE,
      needsQuiet: true,
    };
    rows.push([nameOf(play) + (pictures ? ', branded' : ''), ...(await withPage(subject, playOn))]);
  }
  return rows;
}
