import { describe, expect, test } from 'vitest';
import { reachLevel } from '../support/reach-level.js';
import { open, openFromDisk, phaseIs, playerOf, serveForTest } from './support/browser.js';
import { centreOf, fingersOn, phone } from './support/touch.js';
import { TAGS, writeFolder } from './support/project.js';

describe('the touch pad', () => {
  test.each(TAGS)(
    'in <%s>, two thumbs move and act together, upright and sideways, and never cover the field',
    async (tag) => {
      for (const [width, height] of [
        [280, 600],
        [667, 340],
      ]) {
        const page = await openFromDisk(`<${tag} seed="1" speed="0.5"></${tag}>`, phone(width, height));
        const game = page.locator(tag);
        const fingers = await fingersOn(page);
        await page.getByRole('button', { name: 'Start' }).tap();
        await phaseIs(game, 'playing');
        const opening = await playerOf(game);

        const field = await page.locator('canvas').boundingBox();
        for (const control of await page.locator('[data-control]').all()) {
          const box = await control.boundingBox();
          expect(
            box.y >= field.y + field.height || box.x + box.width <= field.x || box.x >= field.x + field.width,
          ).toBe(true);
          expect([box.x + box.width <= width, box.y + box.height <= height]).toEqual([true, true]);
        }

        await fingers.down(
          await centreOf(page.locator('.pad .right')),
          await centreOf(page.locator('[data-control=action]')),
        );
        const isActing = ({ bodies }) =>
          tag === 'gem-rush' ? bodies[0].vx > 150 : bodies.some(({ kind }) => kind === 'missile');
        await expect
          .poll(async () => isActing(await game.evaluate((element) => element.snapshot())), { interval: 10 })
          .toBe(true);
        await expect.poll(async () => (await playerOf(game)).x).toBeGreaterThan(opening.x);
        await fingers.lift();
        await expect.poll(async () => (await playerOf(game)).vx).toBe(0);
      }
    },
  );

  test.each(['canvas', '.pad'])(
    'a swipe over an idle game’s %s scrolls the page, and during play it does not',
    async (selector) => {
      const page = await openFromDisk(
        '<div style="height: 3000px"><gem-rush duration="600"></gem-rush></div>',
        phone(360, 640),
      );
      const fingers = await fingersOn(page);
      await page.getByRole('button', { name: 'Start' }).tap();
      await fingers.swipeUp(await centreOf(page.locator(selector)));
      await page.keyboard.press('p');
      await phaseIs(page.locator('gem-rush'), 'paused');
      expect(await page.evaluate(() => scrollY)).toBe(0);
      await fingers.swipeUp(await centreOf(page.locator(selector)));
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
    },
  );

  test('the pad lines up under a scaled and rotated ancestor', async () => {
    const page = await openFromDisk(
      '<div style="transform: scale(0.6) rotate(100deg)"><gem-rush></gem-rush></div>',
      phone(400, 700),
    );
    const fingers = await fingersOn(page);
    await page.getByRole('button', { name: 'Start' }).tap();
    for (const [direction, heading] of Object.entries({ up: [0, -1], left: [-1, 0], right: [1, 0] })) {
      await fingers.down(await centreOf(page.locator(`.pad .${direction}`)));
      await expect
        .poll(async () =>
          playerOf(page.locator('gem-rush')).then(({ vx, vy }) => [Math.sign(vx), Math.sign(vy)]),
        )
        .toEqual(heading);
      await fingers.lift();
    }
  });

  test('the controls follow touch-controls, and the help screen follows the device', async () => {
    const desktop = await openFromDisk('<gem-rush></gem-rush>');
    expect(await desktop.locator('.touch').count()).toBe(0);
    const page = await openFromDisk('<gem-rush></gem-rush>', phone(360, 640));
    await page.getByRole('button', { name: 'How to play' }).tap();
    expect(await page.locator('dd svg').count()).toBe(4);
    await page.locator('gem-rush').evaluate((game) => (game.touchControls = 'never'));
    expect(await page.locator('dd').first().innerText()).toBe('Tap a place');
    await page.locator('gem-rush').evaluate((game) => (game.pointerControls = 'off'));
    expect([await page.locator('.touch').count(), await page.locator('dd').nth(1).innerText()]).toEqual([
      0,
      'Space',
    ]);
  });
});

test.each([
  [1.25, 875],
  [1.5, 1050],
  [3, 2100],
  [4, 2100],
])('at a pixel ratio of %d the backing store is %d wide', async (deviceScaleFactor, width) => {
  const page = await openFromDisk('<scroll-shooter></scroll-shooter>', { deviceScaleFactor });
  await expect.poll(() => page.locator('canvas').evaluate((canvas) => canvas.width)).toBe(width);
});

test('a zoom mid-run, which changes no CSS size, resizes the backing store each time', async () => {
  const page = await openFromDisk('<iframe width="400" height="400"></iframe>');
  const frame = page.locator('iframe');
  await frame.evaluate((element) => {
    const game = Object.assign(document.createElement('gem-rush'), { duration: 600 });
    game.style.width = '300px';
    element.contentDocument.body.append(game);
    game.start();
  });
  const canvas = frame.contentFrame().locator('canvas');
  for (const zoom of [1, 1.5, 2, 1.25]) {
    await frame.evaluate((element, value) => (element.style.zoom = value), zoom);
    await expect.poll(() => canvas.evaluate(({ width }) => width)).toBe(300 * zoom);
  }
  expect(await frame.contentFrame().locator('gem-rush').getAttribute('phase')).toBe('playing');
});

test.each(TAGS)('no layer covers the canvas of <%s> while a person plays', async (tag) => {
  const page = await openFromDisk(`<${tag} speed="0.25" touch-controls="always" muted></${tag}>`);
  const session = await page.context().newCDPSession(page);
  let layers = [];
  session.on('LayerTree.layerTreeDidChange', (tree) => (layers = tree.layers ?? []));
  await session.send('LayerTree.enable');
  await page.getByRole('button', { name: 'Start' }).click();
  await phaseIs(page.locator(tag), 'playing');
  const { width, height } = await page.locator('canvas').boundingBox();
  // The page itself is wider, and lies underneath.
  const isAboutAsLarge = (layer) => layer.drawsContent && layer.width < 1000 && layer.height > height / 2;
  await expect
    .poll(() => layers.filter(isAboutAsLarge).map((layer) => [layer.width, layer.height]))
    .toEqual([[width, height]]);
});

describe('preferences', () => {
  /** Runs in the page: every place at which a bitmap of the given size is drawn, until the first crash has faded. */
  function placesDrawn(game, [width, height]) {
    const places = new Set();
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (image, x, y) {
      if (image.width === width && image.height === height && x <= 0) places.add(`${x},${y}`);
      drawImage.call(this, image, x, y);
    };
    game.start();
    return new Promise((resolve) =>
      game.addEventListener('crash', () =>
        requestAnimationFrame(() => requestAnimationFrame(() => resolve(places.size))),
      ),
    );
  }

  test.each([
    ['star-raid', 'the sky', [800, 560]],
    ['star-raid', 'the far ridge', [800, 130]],
    ['moon-rover', 'the hills', [800, 120]],
  ])('in <%s>, %s moves by shake or parallax, but not under reduced motion', async (tag, _, size) => {
    const count = async (reducedMotion) =>
      (await openFromDisk(`<${tag} seed="1" speed="4"></${tag}>`, { reducedMotion }))
        .locator(tag)
        .evaluate(placesDrawn, size);
    expect(await count('no-preference')).toBeGreaterThan(1);
    expect(await count('reduce')).toBe(1);
  });

  test('under forced colours, buttons and panels keep an edge and icons follow the text', async () => {
    const page = await openFromDisk('<star-raid></star-raid>', { forcedColors: 'active' });
    for (const selector of ['.dialog', '.dialog button']) {
      expect(
        await page
          .locator(selector)
          .first()
          .evaluate((node) => getComputedStyle(node).borderTopWidth),
      ).toBe('1px');
    }
    const mute = page.getByRole('button', { name: 'Mute' });
    expect(await mute.locator('svg').evaluate((svg) => getComputedStyle(svg).stroke)).toBe(
      await mute.evaluate((button) => getComputedStyle(button).color),
    );
  });
});

describe('served pages', () => {
  const folder = writeFolder('.', {
    'tank.html':
      '<!doctype html><script src="node_modules/scroll-shooter/dist/cdn/block-tank.js"></script><script src="node_modules/scroll-shooter/dist/cdn/headless.js"></script><block-tank storage-key="tabs"></block-tank>',
  });

  test('a permissions policy that forbids gamepads does not stop play', async () => {
    const page = await open(
      `${await serveForTest(folder, '/', { 'Permissions-Policy': 'gamepad=()' })}tank.html`,
    );
    await page.getByRole('button', { name: 'Start' }).click();
    await expect
      .poll(() => page.locator('block-tank').evaluate(({ seconds }) => seconds))
      .toBeGreaterThan(0.2);
  });

  test('two tabs that share a storage-key lose no best result', async () => {
    const first = await open(`${await serveForTest(folder)}tank.html`);
    const second = await first.context().newPage();
    await second.goto(first.url());
    const games = [first, second].map((page) => page.locator('block-tank'));
    for (let best = 2; best <= 20; best += 2) {
      const levels = best % 4 ? [best, best - 1] : [best - 1, best];
      for (const [i, game] of games.entries()) await game.evaluate(reachLevel, [levels[i], null, false]);
      await Promise.all(games.map((game) => game.evaluate((element) => element.stop())));
      await expect
        .poll(() => Promise.all(games.map((game) => game.evaluate((element) => element.best))))
        .toEqual([best, best]);
    }
    expect(await second.evaluate(() => localStorage.getItem('block-tank:tabs'))).toBe(
      '{"version":1,"best":20}',
    );
  });
});

test('200 games that are mounted, played and removed leave no element, listener or audio node behind', async () => {
  const page = await openFromDisk('');
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    window.made = [];
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      window.made.push(new WeakRef(this));
      return connect.call(this, target);
    };
  });

  async function playGames(count) {
    for (let i = 0; i < count; i++) {
      await page.evaluate(
        (tag) => {
          const game = Object.assign(document.createElement(tag), { storageKey: 'leak', speed: 4 });
          window.made.push(new WeakRef(game));
          document.body.append(game);
          game.focus();
        },
        TAGS[i % TAGS.length],
      );
      await page.keyboard.press('Enter');
      await page.keyboard.press('Space');
      await page.waitForFunction(() => document.body.lastElementChild.seconds > 0.02);
      await page.evaluate(() => document.body.lastElementChild.remove());
    }
  }

  async function leftovers() {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await session.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    const alive = await page.evaluate(() =>
      window.made.map((ref) => ref.deref()?.constructor.name).filter((name) => name !== undefined),
    );
    return { nodes, jsEventListeners, alive };
  }

  // Lit keeps one template for each kind of markup, so the count starts after each game has been seen.
  await playGames(10);
  await expect.poll(async () => (await leftovers()).alive).toEqual([]);
  const before = await leftovers();
  await playGames(200);
  expect(await page.evaluate(() => window.made.length)).toBeGreaterThan(800);
  await expect.poll(leftovers).toEqual(before);
});
