/** Usage: npm run bench -- [section ...]. ROUNDS sets the number of rounds. */
import { cpus } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { createGame, verifyReplay } from '../../dist/headless.js';
import { ensureBrowsers, launchChromium } from '../../scripts/lib/browsers.js';
import { TAGS } from '../../scripts/lib/entries.js';
import { fastForward, timeFirstFrame } from './in-page.js';
import { interleave, measureCpu, quantile, ratios, ROUNDS, spread, withPage } from './measure.js';
import { offScreen, ours, peer, PEERS, pilotedReplay, scenes, scriptOf, twelve } from './subjects.js';

const SHOOTER = 'scroll-shooter';
const byName = (names, make) => Object.fromEntries(names.map((name) => [name, make(name)]));
const pick = (results, name, figure) => results[name].map((result) => result[figure]);

function print(title, head, rows) {
  console.log(`\n### ${title}\n`);
  for (const row of [head, head.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
}

async function compareCpu(title, subjects, bases) {
  const results = await interleave(subjects, (subject) => measureCpu(browser, subject));
  const cost = (name) => pick(results, name, 'perFrame');
  const row = (name) => [
    name,
    spread(cost(name)),
    ...bases.map((base) => ratios(cost(name), cost(base))),
    quantile(pick(results, name, 'mainPerFrame'), 0.5).toFixed(2),
    quantile(pick(results, name, 'fps'), 0.5).toFixed(0),
  ];
  print(
    title,
    ['', 'CPU ms a frame', ...bases.map((base) => `× ${base}`), 'Main thread ms', 'Frames a second'],
    Object.keys(subjects).map(row),
  );
}

function ticksPerMs(tag, options, ticks) {
  const began = performance.now();
  for (let played = 0; played < ticks;) {
    const game = createGame(tag, {
      seed: played,
      ...(tag === 'gem-rush' ? { duration: 600 } : { lives: 99 }),
      ...options,
    });
    for (; !game.over && played < ticks; played++)
      game.step({ action: true, left: played % 400 < 200, right: played % 400 >= 200 });
  }
  return ticks / (performance.now() - began);
}

const SECTIONS = {
  size() {
    const kilobytes = (code) => (gzipSync(code).length / 1000).toFixed(2);
    print(
      'Size',
      ['Script', 'kB gzipped'],
      [
        ...[...TAGS, 'all', 'headless'].map((name) => [`${name}.js`, kilobytes(scriptOf(name))]),
        ...PEERS.map((name) => [name, kilobytes(scenes[name])]),
      ],
    );
  },

  play: () =>
    compareCpu(
      'Usual play',
      {
        ...byName(['floor', 'bare', ...PEERS], peer),
        [SHOOTER]: ours(SHOOTER),
        'with sound': ours(SHOOTER, { hasSound: true }),
      },
      ['floor', 'kontra'],
    ),

  warm() {
    const warmed = (subject) => ({ ...subject, warmUpMs: 10_000 });
    return compareCpu(
      'Usual play, after 10 s',
      {
        ...byName(['floor', 'kontra'], (name) => warmed(peer(name))),
        [SHOOTER]: warmed(ours(SHOOTER)),
        'with sound': warmed(ours(SHOOTER, { hasSound: true })),
      },
      ['floor', 'kontra'],
    );
  },

  crowd: () =>
    compareCpu(
      '200 enemies',
      {
        ...byName(PEERS, (name) => peer(name, { enemyCount: 200 })),
        [SHOOTER]: ours(SHOOTER, { options: { enemies: 200 } }),
      },
      ['kontra'],
    ),

  async idle() {
    const subjects = {
      'a blank page': { load() {} },
      ...Object.fromEntries(PEERS.map((name) => [`${name}, off-screen`, offScreen(peer(name))])),
      'off-screen': offScreen(ours(SHOOTER)),
      paused: ours(SHOOTER, { hasSound: true, then: 'pause' }),
      'on the title': ours(SHOOTER, { then: 'reset' }),
      'twelve titles': twelve(TAGS, 0),
    };
    const results = await interleave(subjects, (subject) => measureCpu(browser, subject));
    const cost = (name) => pick(results, name, 'perSecond');
    const bestPeer = cost('paused').map((_, round) =>
      Math.min(...PEERS.map((name) => cost(`${name}, off-screen`)[round])),
    );
    print(
      'Idle',
      ['', 'CPU ms a second', '× best peer'],
      Object.keys(subjects).map((name) => [name, spread(cost(name), 0), ratios(cost(name), bestPeer)]),
    );
  },

  async allocation() {
    const rows = [];
    let overhead;
    for (const [name, subject] of Object.entries({
      ...byName(['floor', 'kontra'], peer),
      ...byName(TAGS, ours),
    })) {
      const bytes = await withPage(browser, subject, async (page) => {
        await subject.load(page);
        await delay(name === 'floor' ? 2000 : 20_000);
        await page.evaluate(() => (window.bench.allocations = []));
        await delay(5000);
        // A collection during a frame shows as a drop.
        return (await page.evaluate(() => window.bench.allocations)).filter((each) => each >= 0);
      });
      overhead ??= quantile(bytes, 0.5);
      rows.push([name, ...[0.5, 0.9].map((share) => quantile(bytes, share) - overhead)]);
    }
    print('Allocation', ['', 'Bytes a frame, median', '90th percentile'], rows.slice(1));
  },

  async start() {
    const subjects = {
      ...byName(PEERS, (name) => [scenes[name], '']),
      [SHOOTER]: [scriptOf(SHOOTER), `<${SHOOTER}></${SHOOTER}>`],
    };
    const results = await interleave(subjects, (subject) =>
      withPage(browser, {}, async (page) => (await delay(500), page.evaluate(timeFirstFrame, subject))),
    );
    print(
      'Script start to first frame',
      ['', 'ms', '× kontra'],
      Object.keys(subjects).map((name) => [
        name,
        spread(results[name], 0),
        ratios(results[name], results.kontra),
      ]),
    );
  },

  heap: () =>
    withPage(browser, {}, async (page, session) => {
      await ours(SHOOTER, { ticks: 181_000 }).load(page);
      const rows = [];
      for (const minutes of [5, 10, 20, 30]) {
        const seconds = await page.locator(SHOOTER).evaluate(fastForward, minutes * 60);
        const replayLength = await page.evaluate(() => window.game.replay().length);
        await session.send('HeapProfiler.collectGarbage');
        rows.push([
          Math.round(seconds / 60),
          Math.round((await session.send('Runtime.getHeapUsage')).usedSize / 1000),
          Math.round(replayLength / 1000),
        ]);
      }
      print('Heap', ['Minutes played', 'Heap, kB', 'Replay, kB'], rows);
    }),

  async headless() {
    const subjects = {
      ...byName(TAGS, (tag) => () => ticksPerMs(tag, {}, 60_000)),
      'no obstacles': () => ticksPerMs(SHOOTER, { obstacleRate: 0 }, 60_000),
      'ten times the ticks': () => ticksPerMs(SHOOTER, { obstacleRate: 0 }, 600_000),
      '20 enemies': () => ticksPerMs(SHOOTER, { enemies: 20 }, 60_000),
      '200 enemies': () => ticksPerMs(SHOOTER, { enemies: 200 }, 60_000),
    };
    const results = await interleave(subjects, (run) => run());
    print(
      'Headless',
      ['', '× real time'],
      Object.keys(subjects).map((name) => [
        name,
        spread(
          results[name].map((rate) => rate * 10),
          0,
        ),
      ]),
    );
    console.log(
      `\nTen times the enemies cost ${ratios(results['20 enemies'], results['200 enemies'])} times as much.`,
    );
    console.log(
      `Ten times the ticks cost ${ratios(results['no obstacles'], results['ten times the ticks'])} times as much a tick.`,
    );
    const replay = pilotedReplay(SHOOTER);
    const timeOf = (began = performance.now()) => (verifyReplay(replay), performance.now() - began);
    console.log(
      `Verifying a minute takes ${spread(
        Array.from({ length: ROUNDS }, () => timeOf()),
        1,
      )} ms.`,
    );
  },

  async games() {
    for (const pixelRatio of [1, 2]) {
      const slowed = (subject) => ({ ...subject, pixelRatio, throttle: 4 });
      await compareCpu(
        `Pixel ratio ${pixelRatio}, 4× throttle`,
        { floor: slowed(peer('floor')), ...byName(TAGS, (tag) => slowed(ours(tag))) },
        ['floor'],
      );
    }
  },

  twelve: () =>
    compareCpu(
      'Twelve games',
      { floor: peer('floor'), 'one playing': twelve(TAGS, 1), 'all playing': twelve(TAGS, 12) },
      ['floor'],
    ),
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = wanted.find((name) => !SECTIONS[name]);
if (unknown)
  throw new Error(`There is no section "${unknown}": expected one of ${Object.keys(SECTIONS).join(', ')}.`);

ensureBrowsers({ wantsAll: false });
const browser = await launchChromium(['--enable-precise-memory-info', '--disable-gpu']);
console.log(
  `Chromium ${browser.version()}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${ROUNDS} rounds`,
);
for (const name of wanted) await SECTIONS[name]();
await browser.close();
