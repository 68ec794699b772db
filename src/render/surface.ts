import type { CanvasPainter } from './canvas-painter.js';
import type { Sharpness } from './sharpness.js';
import { screenHeight, screenWidth, type View } from './view.js';

/** Finer than this, or larger than about half a 4K screen, more pixels cost time and show nothing more. */
const MAX_PIXEL_RATIO = 3;
const MAX_PIXELS = 4_200_000;

/** Keeps a canvas's backing store matched to its size on screen, and the painter matched to the canvas. */
export class Surface {
  readonly #canvas: HTMLCanvasElement;
  readonly #painter: CanvasPainter;
  readonly #window: Window;
  #cssWidth = 0;

  /** `onChange` is called when the canvas needs fitting and painting again. */
  constructor(
    canvas: HTMLCanvasElement,
    painter: CanvasPainter,
    window: Window & typeof globalThis,
    signal: AbortSignal,
    onChange: () => void,
  ) {
    this.#canvas = canvas;
    this.#painter = painter;
    this.#window = window;

    // Zooming changes the ratio and not the CSS size. Each query matches one ratio, so it is made anew.
    const watchRatio = (): void => {
      const query = window.matchMedia(`(resolution:${window.devicePixelRatio}dppx)`);
      query.addEventListener('change', () => (watchRatio(), onChange()), { once: true, signal });
    };
    watchRatio();

    const observer = new window.ResizeObserver((entries) => {
      this.#cssWidth = entries.at(-1)?.contentRect.width ?? 0;
      onChange();
    });
    observer.observe(canvas);
    signal.addEventListener('abort', () => observer.disconnect());
    canvas.addEventListener('contextrestored', () => (painter.forgetBitmaps(), onChange()), { signal });
  }

  /** Reads the layout, so it is not for every frame. */
  fit(view: View, sharpness?: Sharpness): void {
    const canvas = this.#canvas;
    if (this.#cssWidth === 0 || canvas.offsetWidth === 0) return;
    const painter = this.#painter;
    painter.setStyle(this.#window.getComputedStyle(canvas));
    const ratio = Math.min(this.#window.devicePixelRatio * this.#enlargement, MAX_PIXEL_RATIO);
    const widest = Math.sqrt((MAX_PIXELS * screenWidth(view)) / screenHeight(view));
    const fullWidth = Math.min(this.#cssWidth * ratio, widest);
    const width = Math.round(sharpness?.widthFor(fullWidth, this.#cssWidth) ?? fullWidth) || 1;
    if (painter.context && width === canvas.width && view === painter.view) return;
    painter.view = view;
    painter.scale = width / screenWidth(view);
    canvas.width = width;
    canvas.height = painter.toDevice(screenHeight(view)) || 1;
    painter.context = canvas.getContext('2d', { alpha: false });
    painter.forgetBitmaps();
  }

  /**
   * By CSS `zoom` or a scaled ancestor, of which no observer tells. It is never below 1, or a game in a dialog that
   * grows as it opens would stay blurred.
   */
  get #enlargement(): number {
    const canvas = this.#canvas;
    const { width, height } = canvas.getBoundingClientRect();
    // The diagonal is the same after a quarter turn.
    const shown = Math.hypot(width, height) / Math.hypot(canvas.offsetWidth, canvas.offsetHeight);
    // WebKit leaves zoom out of its rectangles.
    let zoom = 1;
    for (
      let node: Element | undefined = canvas;
      node;
      node = node.parentElement ?? (node.parentNode as ShadowRoot).host
    )
      zoom *= Number(this.#window.getComputedStyle(node).zoom) || 1;
    const share = Math.max(shown, zoom);
    return share > 1.01 && Number.isFinite(share) ? Math.round(share * 100) / 100 : 1;
  }
}
