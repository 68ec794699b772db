import '../../dist/cdn/scroll-shooter.js';
import { expect, inside, manualFrames, mount, pixel, replace, solidImage, until } from './support/page.js';

describe('at a pixel ratio of 3', () => {
  async function playing() {
    replace(window, 'devicePixelRatio', 3);
    const game = await mount(
      '<scroll-shooter style="width: 390px" obstacle-rate="0" enemies="0" muted></scroll-shooter>',
    );
    const clock = manualFrames();
    game.safeTile = solidImage('#00ff00');
    await until(() => pixel(game, 5, 5)[1] === 255);
    game.start();
    return { game, clock, canvas: inside(game, 'canvas') };
  }

  it('late frames make the same picture of fewer pixels, until they are on time again', async () => {
    const { game, clock, canvas } = await playing();
    await clock.advance(2800, 40);
    expect(canvas.width).to.equal(1170);
    await clock.advance(400, 40);
    expect([canvas.width, canvas.offsetWidth]).to.deep.equal([780, 390]);
    expect(pixel(game, 695, 595)).to.deep.equal([0, 255, 0]);
    await clock.advance(12_000, 20);
    expect(canvas.width).to.equal(1170);
  });

  it('the end screen has every pixel, and the next run begins as the last one ended', async () => {
    const { game, clock, canvas } = await playing();
    await clock.advance(3200, 40);
    game.stop();
    await game.updateComplete;
    expect(canvas.width).to.equal(1170);
    game.start();
    await game.updateComplete;
    expect(canvas.width).to.equal(780);
  });
});
