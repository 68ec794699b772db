const [width, height] = window.bench.size ?? [700, 600];
const canvas = Object.assign(document.createElement('canvas'), {
  width: width * devicePixelRatio,
  height: height * devicePixelRatio,
});
const context = canvas.getContext('2d', { alpha: false });
const colours = ['#14123a', '#15133b'];
let frame = 0;

canvas.style.width = `${width}px`;
document.body.append(canvas);
requestAnimationFrame(function draw() {
  context.fillStyle = colours[frame++ % 2];
  context.fillRect(0, 0, canvas.width, canvas.height);
  requestAnimationFrame(draw);
});
