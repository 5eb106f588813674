import { WindowResizeEvent } from '../events/window-events.js';
import { Rect } from '../math/rect.js';
import type { Size, Vector2 } from '../math/vector.js';
import type { CanvasWindowOptions } from './canvas-options.js';
import { measureContentBox, pinNaturalSize, zoomOf } from './css-box.js';
import { borderWithinOffsets } from './offset-origin.js';
import type { SourceHost } from './source-host.js';
import { layOutView, type ViewLayout } from './view-layout.js';

/** Follows the canvas's size and the pixel ratio, and converts between CSS pixels and view units. */
export class CanvasSize {
  viewLayout!: ViewLayout;
  /** The drawing buffer's size in pixels. A browser may give less than was asked for. */
  bufferPixels!: Size;
  /** View units for each CSS pixel, across and up. */
  unitsPerPixel!: Readonly<Vector2>;
  /** Pixels of the drawing buffer for each CSS pixel. */
  pixelRatio = 1;
  /** The content box, in CSS pixels. */
  #css: Size;
  /** The canvas's computed style, which is live. */
  readonly #style: CSSStyleDeclaration;
  /** The buffer size to ask for. */
  #wanted!: Size;
  /** The content box in device pixels, in browsers that report it. */
  #exactPixels: ResizeObserverSize | undefined;
  #deviceRatio = 1;
  #stopWatchingRatio: (() => void) | undefined;

  constructor(
    private readonly host: SourceHost,
    private readonly gl: WebGL2RenderingContext,
    private readonly options: Pick<CanvasWindowOptions, 'designSize' | 'maxPixelRatio'>,
  ) {
    this.#style = host.page.getComputedStyle(host.canvas);
    pinNaturalSize(host);
    this.#css = measureContentBox(host);
    this.#watchRatio();
    this.#layOut();
    this.applyToCanvas();

    const observer = new ResizeObserver(([entry]) => {
      this.#css = { width: entry.contentRect.width, height: entry.contentRect.height };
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

  /** The part of the view that the canvas shows. */
  get visibleRect(): Rect {
    const { view } = this.viewLayout;
    const corner = this.fromContentBox(0, this.#css.height);
    const x = Math.max(0, corner.x);
    const y = Math.max(0, corner.y);
    return new Rect(x, y, view.width - 2 * x, view.height - 2 * y);
  }

  /** Where a DOM event aimed at the canvas lies in the view. Its offsets already undo any CSS transform, but not `zoom`. */
  toView({ offsetX, offsetY }: MouseEvent): Vector2 {
    const { canvas } = this.host;
    // No observer reports every change of padding. Reading the offsets has brought the layout up to date.
    const { paddingLeft, paddingTop } = this.#style;
    const border = borderWithinOffsets(canvas);
    const zoom = canvas.currentCSSZoom ?? zoomOf(canvas);
    return this.fromContentBox(
      offsetX / zoom - (Number.parseFloat(paddingLeft) || 0) - border.x,
      offsetY / zoom - (Number.parseFloat(paddingTop) || 0) - border.y,
    );
  }

  /** The point of the view that lies this many CSS pixels from the top left of the canvas's content box. */
  fromContentBox(left: number, top: number): Vector2 {
    const { view, viewport } = this.viewLayout;
    const units = this.unitsPerPixel;
    return {
      x: left * units.x - ((viewport.x * view.width) / viewport.width || 0),
      y: (this.#css.height - top) * units.y - ((viewport.y * view.height) / viewport.height || 0),
    };
  }

  /** Some changes of ratio fire no observer, so each frame checks the ratio. */
  checkRatio(): void {
    if (this.host.page.devicePixelRatio === this.#deviceRatio) return;
    this.#watchRatio();
    this.#update();
  }

  /** Resizing the buffer blanks it, so this waits for the moment before a frame is drawn. */
  applyToCanvas(): void {
    const { gl, bufferPixels: buffer } = this;
    const { canvas } = this.host;
    const { width, height } = this.#wanted;
    if (width * height === 0) return;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    if (gl.drawingBufferWidth !== buffer.width || gl.drawingBufferHeight !== buffer.height) this.#layOut();
  }

  #update(): void {
    const before = JSON.stringify([this.viewLayout, this.bufferPixels]);
    this.#layOut();
    const { width, height } = this.viewLayout.view;
    if (JSON.stringify([this.viewLayout, this.bufferPixels]) !== before)
      this.host.send(new WindowResizeEvent(width, height));
  }

  #layOut(): void {
    const { gl } = this;
    const { canvas } = this.host;
    const { maxPixelRatio, designSize } = this.options;
    const css = this.#css;
    const ratio = Math.min(this.#deviceRatio, maxPixelRatio ?? Infinity);
    // Under an emulated ratio the browser's count stays in CSS pixels, so it is trusted only when it agrees.
    const pixels = (length: number, exact = Number.NaN): number =>
      Math.abs(exact - length * ratio) < 1 ? exact : Math.round(length * ratio);
    const width = pixels(css.width, this.#exactPixels?.inlineSize);
    const height = pixels(css.height, this.#exactPixels?.blockSize);
    this.#wanted = { width, height };
    // The real size of the buffer is known once the canvas has the new size. A lost context reports 0.
    const isKnown = canvas.width === width && canvas.height === height && gl.drawingBufferWidth > 0;
    const buffer = isKnown ? { width: gl.drawingBufferWidth, height: gl.drawingBufferHeight } : this.#wanted;
    const shareAcross = buffer.width / width || 1;
    this.bufferPixels = buffer;
    this.pixelRatio = ratio * shareAcross;
    this.viewLayout = layOutView(css, buffer, designSize, (buffer.height / height || 1) / shareAcross);
    const { view, viewport } = this.viewLayout;
    this.unitsPerPixel = {
      x: (view.width / css.width) * (buffer.width / viewport.width) || 1,
      y: (view.height / css.height) * (buffer.height / viewport.height) || 1,
    };
  }

  #watchRatio(): void {
    const { page, cleanup } = this.host;
    this.#deviceRatio = page.devicePixelRatio;
    this.#stopWatchingRatio?.();
    const query = page.matchMedia(`(resolution: ${this.#deviceRatio}dppx)`);
    this.#stopWatchingRatio = cleanup.listenTo(query, 'change', () => this.checkRatio());
  }
}
