import type { Size } from '../core/box.js';
import type { CanvasPainter } from './canvas-painter.js';

/** Finer than this, or larger than about half a 4K screen, more pixels cost time and show nothing more. */
const MAX_PIXEL_RATIO = 3;
const MAX_PIXELS = 4_200_000;

/** Keeps a canvas's backing store matched to its size on screen, and the painter matched to the canvas. */
export function watchSurface(
  canvas: HTMLCanvasElement,
  field: Size,
  painter: CanvasPainter,
  window: Window & typeof globalThis,
  signal: AbortSignal,
  repaint: () => void,
): void {
  let cssWidth = 0;

  const fit = (): void => {
    if (cssWidth === 0) return;
    const widest = Math.sqrt((MAX_PIXELS * field.width) / field.height);
    const width =
      Math.round(Math.min(cssWidth * Math.min(window.devicePixelRatio, MAX_PIXEL_RATIO), widest)) || 1;
    if (!painter.context || width !== canvas.width) {
      painter.scale = width / field.width;
      canvas.width = width;
      canvas.height = painter.toDevice(field.height) || 1;
      painter.context = canvas.getContext('2d', { alpha: false });
      painter.forgetBitmaps();
    }
    repaint();
  };

  // Zooming changes the ratio and not the CSS size. Each query matches one ratio, so it is made anew.
  const watchRatio = (): void => {
    const onChange = (): void => {
      watchRatio();
      fit();
    };
    window
      .matchMedia(`(resolution:${window.devicePixelRatio}dppx)`)
      .addEventListener('change', onChange, { once: true, signal });
  };
  watchRatio();

  const observer = new window.ResizeObserver((entries) => {
    cssWidth = entries.at(-1)?.contentRect.width ?? 0;
    fit();
  });
  observer.observe(canvas);
  signal.addEventListener('abort', () => observer.disconnect());

  const restore = (): void => {
    painter.forgetBitmaps();
    repaint();
  };
  canvas.addEventListener('contextrestored', restore, { signal });
}
