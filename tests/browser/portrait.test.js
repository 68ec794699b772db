import { Body, defineGame, defineSprite, World } from '../../dist/cdn/engine.js';
import {
  expect,
  hold,
  inside,
  mount,
  pixel,
  playerOf,
  playFor,
  release,
  solidImage,
  svgUrl,
  until,
} from './support/page.js';
import { colourCounts } from './support/pictures.js';

const SHAPES = {
  'block-tank': [486, 774],
  'gem-rush': [500, 790],
  'star-raid': [560, 896],
  'moon-rover': [640, 1024],
};
const [RED, GREEN, BLUE, BLACK, MAGENTA] = ['255,0,0', '0,255,0', '0,0,255', '0,0,0', '255,0,255'];

/** A phone's width, unless given. */
const mountPortrait = (tag, width = 412) =>
  mount(
    `<${tag} orientation="portrait" touch-controls="never" seed="1" muted style="width: ${width}px"></${tag}>`,
  );
/** The colour at shares of the canvas's width and height. */
function colourAt(game, across, down) {
  const { width, height } = inside(game, 'canvas');
  return pixel(game, across * width, down * height, width).join();
}

/** Those that are magenta, or black, which is what an opaque sprite shows where its art leaves a gap. */
function unpaintedPixels(game) {
  const counts = colourCounts(game);
  return (counts.get(MAGENTA) ?? 0) + (counts.get(BLACK) ?? 0);
}

for (const [tag, [width, height]] of Object.entries(SHAPES)) {
  describe(`${tag} in portrait`, () => {
    it(`has the shape ${width}×${height}, and fills most of a phone`, async () => {
      const canvas = inside(await mountPortrait(tag), 'canvas');
      const box = canvas.getBoundingClientRect();
      expect(box.width).to.be.closeTo(412, 0.5);
      expect(box.height)
        .to.be.closeTo((412 * height) / width, 1)
        .and.above(590);
      expect(canvas.height).to.be.closeTo((canvas.width * height) / width, 1);
    });

    it('covers every pixel, in a whole frame and in those that retouch it', async () => {
      const game = await mountPortrait(tag, 377);
      const canvas = inside(game, 'canvas');
      const context = canvas.getContext('2d');
      game.start();
      await playFor(game, 20);
      context.fillStyle = '#f0f';
      context.fillRect(0, 0, canvas.width, canvas.height);
      // This paints a whole frame. The later ones paint only what has changed.
      dispatchEvent(new Event('resize'));
      expect(unpaintedPixels(game)).to.equal(0);
      await playFor(game, 5);
      expect(unpaintedPixels(game)).to.equal(0);
    });

    it("stretches a page's background over the canvas, the right way up", async () => {
      const game = await mountPortrait(tag);
      game.backgroundImage = svgUrl(
        '<path fill="#00f" d="M0 0h100v100H0z"/><path fill="#f00" d="M0 0h50v50H0z"/><path fill="#0f0" d="M50 0h50v50H50z"/>',
        'width="100" height="100"',
      );
      await until(() => colourAt(game, 0.4, 0.005) === RED);
      expect(colourAt(game, 0.6, 0.005)).to.equal(GREEN);
      // The rover's ground covers the foot of its sky.
      if (tag !== 'moon-rover') expect(colourAt(game, 0.4, 0.995)).to.equal(BLUE);
    });
  });
}

describe('tiles in portrait', () => {
  it("line both sides of the raid's canyon", async () => {
    const game = await mountPortrait('star-raid');
    game.farTile = solidImage('#00f', 'width="800" height="130"');
    game.nearTile = solidImage('#f00', 'width="800" height="80"');
    const across = () => [0.01, 0.15, 0.85, 0.99].map((share) => colourAt(game, share, 0.5));
    await until(() => across().join() === [RED, BLUE, BLUE, RED].join());
  });

  it("fill the rover's ground to the canvas's foot, from the same line", async () => {
    const game = await mountPortrait('moon-rover');
    game.groundTile = svgUrl('<path fill="#f0f" d="M0 10h800v100H0z"/>', 'width="800" height="110"');
    await until(() => colourAt(game, 0.99, 0.999) === MAGENTA);
    expect(colourAt(game, 0.01, 728 / 1024)).to.equal(MAGENTA);
    expect(colourAt(game, 0.01, 720 / 1024)).not.to.equal(MAGENTA);
  });
});

describe('a turned view', () => {
  it("flies the raid's ship the way that each arrow points on the screen", async () => {
    const game = await mountPortrait('star-raid');
    game.start();
    game.focus();
    const ways = { ArrowUp: [1, 0], ArrowRight: [0, 1], ArrowLeft: [0, -1], ArrowDown: [-1, 0] };
    for (const [key, way] of Object.entries(ways)) {
      const before = playerOf(game);
      await hold(key);
      await playFor(game, 10);
      await release(key);
      const { x, y } = playerOf(game);
      expect([Math.sign(x - before.x), Math.sign(y - before.y)], key).to.deep.equal(way);
    }
  });

  // Red on the left and green on the right, with blue along the top.
  const flag = defineSprite({
    width: 40,
    height: 20,
    paint: (pen) =>
      pen.rect('#f00', -20, -10, 20, 20).rect('#0f0', 0, -10, 20, 20).rect('#00f', -20, -10, 40, 6),
  });
  const uprightFlag = { ...flag, upright: true };
  let drawScene;
  defineGame({
    tag: 'turned-view',
    field: { width: 300, height: 200 },
    portraitView: { x: -20, y: 10, width: 300, height: 180, isTurned: true },
    World: class extends World {
      player = new Body('player', { x: 90, y: 50, width: 20, height: 20 });
      advance() {}
    },
    backdrop: '#000',
    draw: (world, scene) => drawScene(scene, world),
  });

  /** Colours around the screen's (50, 180), which is the field's (100, 60). */
  async function shows(draw, expected) {
    drawScene = draw;
    const game = await mountPortrait('turned-view', 360);
    const found = expected.map(([x, y]) => [x, y, pixel(game, 50 + x, 180 + y, 180).join()]);
    expect(found).to.deep.equal(expected);
  }
  const TURNED = [
    [8, 18, RED],
    [8, -18, GREEN],
    [-8, 0, BLUE],
    [12, 0, BLACK],
    [-12, 0, BLACK],
    [0, 22, BLACK],
    [0, -22, BLACK],
  ];
  const UPRIGHT = [
    [-18, 8, RED],
    [18, 8, GREEN],
    [0, -8, BLUE],
    [0, 12, BLACK],
    [0, -12, BLACK],
    [22, 0, BLACK],
    [-22, 0, BLACK],
  ];

  for (const [name, sprite, corner, colours] of [
    ['a sprite', flag, [80, 50], TURNED],
    ['an upright sprite', uprightFlag, [90, 40], UPRIGHT],
  ]) {
    it(`draws ${name} by its centre, by its corner, on a body and under the pen`, async () => {
      await shows(({ painter }) => painter.draw(sprite, 100, 60), colours);
      await shows(({ painter }) => painter.place(sprite, ...corner), colours);
      await shows(({ painter }, { player }) => painter.drawOn(player, sprite), colours);
      await shows(
        ({ painter }, { player }) => painter.around(player, () => painter.draw(sprite, 0, 0)),
        colours,
      );
    });
  }

  it("draws the pen's shapes in field pixels", () =>
    shows(({ pen }) => pen.at(100, 60, () => flag.paint(pen)), TURNED));

  it('repeats a band from the foot of the screen to its top', async () => {
    await shows(
      ({ painter }) => painter.drawBand(flag, 0, 50),
      [
        [8, 118, GREEN],
        [8, 18, RED],
        [8, -18, GREEN],
        [8, -178, GREEN],
      ],
    );
    await shows(
      ({ painter }) => painter.drawBand(uprightFlag, 10, 40),
      [
        [-18, 8, RED],
        [-18, 28, RED],
        [0, 12, BLUE],
        [18, -172, GREEN],
      ],
    );
  });
});
