import { WindowResizeEvent } from '../events/window-events.js';
import { Rect } from '../math/rect.js';
import type { Size, Vector2 } from '../math/vector.js';
import { borderWithinOffsets } from './offset-origin.js';
import type { SourceHost } from './source-host.js';
import { type DesignSize, layOutView, type ViewLayout } from './view-layout.js';

export interface SizeOptions {
  readonly design: DesignSize | undefined;
  readonly maxPixelRatio: number;
  /** The longest side that the context can draw, in device pixels. */
  readonly maxBufferSide: number;
}

/** Follows the canvas's size and the pixel ratio, and converts between CSS pixels and view units. */
export class CanvasSize {
  layout: ViewLayout;
  /** In device pixels. */
  buffer: Size = { width: 0, height: 0 };
  /** View units for each CSS pixel, across and up. */
  unitsPerPixel: Readonly<Vector2> = { x: 1, y: 1 };
  #css: Size;
  #padding: Vector2 = { x: 0, y: 0 };
  /** The browser's own count of the pixels that it shows, where it tells. */
  #exactPixels: ResizeObserverSize | undefined;
  #deviceRatio = 1;
  #stopWatchingRatio: (() => void) | undefined;

  constructor(
    private readonly host: SourceHost,
    private readonly options: SizeOptions,
  ) {
    pinNaturalSize(host);
    this.#css = this.#measure();
    this.#watchRatio();
    this.layout = this.#layOut();
    this.applyToCanvas();

    const observer = new ResizeObserver(([entry]) => {
      this.#css = { width: entry.contentRect.width, height: entry.contentRect.height };
      this.#padding = { x: entry.contentRect.left, y: entry.contentRect.top };
      this.#exactPixels = entry.devicePixelContentBoxSize?.[0];
      this.#update();
    });
    try {
      observer.observe(host.canvas, { box: 'device-pixel-content-box' });
    } catch {
      observer.observe(host.canvas); // WebKit has no such box.
    }
    host.cleanup.add(() => observer.disconnect());
  }

  get pixelRatio(): number {
    return Math.min(this.#deviceRatio, this.options.maxPixelRatio);
  }

  /** The part of the view that the canvas shows. */
  get visibleRect(): Rect {
    const { view, viewport } = this.layout;
    const x = viewport.x < 0 ? (-viewport.x * view.width) / viewport.width : 0;
    const y = viewport.y < 0 ? (-viewport.y * view.height) / viewport.height : 0;
    return new Rect(x, y, view.width - 2 * x, view.height - 2 * y);
  }

  /** Where a DOM event aimed at the canvas lies in the view. Its offsets already undo any CSS transform. */
  toView({ offsetX, offsetY }: MouseEvent): Vector2 {
    const { view, viewport } = this.layout;
    const units = this.unitsPerPixel;
    const border = borderWithinOffsets(this.host.canvas);
    const fromLeft = offsetX - this.#padding.x - border.x;
    const fromTop = offsetY - this.#padding.y - border.y;
    return {
      x: fromLeft * units.x - ((viewport.x * view.width) / viewport.width || 0),
      y: (this.#css.height - fromTop) * units.y - ((viewport.y * view.height) / viewport.height || 0),
    };
  }

  /** Some changes of ratio fire no observer, so each frame looks. */
  checkRatio(): void {
    if (this.host.page.devicePixelRatio === this.#deviceRatio) return;
    this.#watchRatio();
    this.#update();
  }

  /** Resizing the buffer blanks it, so this waits for the moment before a frame is drawn. */
  applyToCanvas(): void {
    const { canvas } = this.host;
    const { width, height } = this.buffer;
    if (width * height === 0) return;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
  }

  #update(): void {
    const before = JSON.stringify([this.layout, this.buffer]);
    this.layout = this.#layOut();
    const { width, height } = this.layout.view;
    if (JSON.stringify([this.layout, this.buffer]) !== before) this.host.send(new WindowResizeEvent(width, height));
  }

  #layOut(): ViewLayout {
    const css = this.#css;
    const ratio = Math.min(this.pixelRatio, this.options.maxBufferSide / Math.max(css.width, css.height));
    // Under an emulated ratio the browser's count stays in CSS pixels, so it is trusted only when it agrees.
    const pixels = (length: number, exact = Number.NaN): number =>
      Math.abs(exact - length * ratio) < 1 ? exact : Math.round(length * ratio);
    this.buffer = {
      width: pixels(css.width, this.#exactPixels?.inlineSize),
      height: pixels(css.height, this.#exactPixels?.blockSize),
    };
    const layout = layOutView(css, this.buffer, this.options.design);
    const { view, viewport } = layout;
    this.unitsPerPixel = {
      x: (view.width / css.width) * (this.buffer.width / viewport.width) || 1,
      y: (view.height / css.height) * (this.buffer.height / viewport.height) || 1,
    };
    return layout;
  }

  #watchRatio(): void {
    const { page, cleanup } = this.host;
    this.#deviceRatio = page.devicePixelRatio;
    this.#stopWatchingRatio?.();
    const query = page.matchMedia(`(resolution: ${this.#deviceRatio}dppx)`);
    this.#stopWatchingRatio = cleanup.listen(query, 'change', () => this.checkRatio());
  }

  /** The content box right now, since the observer's first report comes a frame later. */
  #measure(): Size {
    const { canvas, page } = this.host;
    if (canvas.getClientRects().length === 0) return { width: 0, height: 0 };
    const style = page.getComputedStyle(canvas);
    const sum = (...names: string[]): number =>
      names.reduce((total, name) => total + Number.parseFloat(style.getPropertyValue(name)), 0);
    const frame = (start: string, end: string): number =>
      style.boxSizing === 'border-box'
        ? sum(`padding-${start}`, `padding-${end}`, `border-${start}-width`, `border-${end}-width`)
        : 0;
    this.#padding = { x: sum('padding-left'), y: sum('padding-top') };
    // Computed styles are cut to six digits, while layout works in 64ths of a pixel.
    const snap = (length: number): number => Math.round(length * 64) / 64;
    return { width: snap(sum('width') - frame('left', 'right')), height: snap(sum('height') - frame('top', 'bottom')) };
  }
}

/** A canvas with no CSS size takes the size of its buffer, which would then grow by the pixel ratio without end. */
function pinNaturalSize({ canvas, page, cleanup }: SourceHost): void {
  const { width, height } = canvas;
  cleanup.keepAttribute(canvas, 'width');
  cleanup.keepAttribute(canvas, 'height');
  const { aspectRatio } = page.getComputedStyle(canvas);
  if (aspectRatio === '' || aspectRatio.startsWith('auto'))
    cleanup.setStyle(canvas, 'aspect-ratio', `${width} / ${height}`);
  cleanup.setStyle(canvas, 'contain', 'size');
  cleanup.setStyle(canvas, 'contain-intrinsic-size', `${width}px ${height}px`);
}
