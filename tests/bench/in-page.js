/** Functions that run in the page under test. */

/** Makes the peers' images, and counts the frames in which the page's own code ran. */
export async function preparePage(settings) {
  const picture = async (width, height, isTile) => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d');
    if (isTile) Object.assign(context, { fillStyle: '#14123a' }).fillRect(0, 0, width, height);
    Object.assign(context, { fillStyle: '#c08070' }).ellipse(
      width / 2,
      height / 2,
      width * 0.42,
      height * 0.42,
      0,
      0,
      7,
    );
    context.fill();
    const image = Object.assign(new Image(), { src: canvas.toDataURL() });
    await image.decode();
    return image;
  };
  const art = {
    safe: await picture(100, 100, true),
    obstacle: await picture(100, 100, true),
    player: await picture(100, 100),
    enemy: await picture(80, 64),
  };
  const bench = (window.bench = { enemyCount: 3, ...settings, art, frames: 0, allocations: null });

  const request = window.requestAnimationFrame.bind(window);
  let lastTime;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time !== lastTime) bench.frames++;
      lastTime = time;
      const before = bench.allocations && performance.memory.usedJSHeapSize;
      callback(time);
      bench.allocations?.push(performance.memory.usedJSHeapSize - before);
    });
}

/** Milliseconds from running a script to the end of the first frame in which it drew on its canvas. */
export function timeFirstFrame([source, markup]) {
  return new Promise((resolve) => {
    const prototype = CanvasRenderingContext2D.prototype;
    const { drawImage } = prototype;
    prototype.drawImage = function (...args) {
      drawImage.apply(this, args);
      if (!this.canvas.isConnected) return;
      prototype.drawImage = drawImage;
      // A message is handled once the frame's rendering is done.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - began);
      port2.postMessage(null);
    };
    document.body.innerHTML = markup;
    const began = performance.now();
    document.head.append(Object.assign(document.createElement('script'), { textContent: source }));
  });
}

/** Plays on through frames that come as fast as they can be drawn. */
export async function fastForward(game, seconds) {
  window.fast ??= { now: 0, callback: null };
  window.requestAnimationFrame = (callback) => ((window.fast.callback = callback), 1);
  game.pause();
  game.resume();
  await game.updateComplete;
  while (game.seconds < seconds && game.phase === 'playing') {
    for (let frame = 0; frame < 60; frame++) window.fast.callback((window.fast.now += 1000 / 60));
    await new Promise((resolve) => setTimeout(resolve));
  }
  return game.seconds;
}
