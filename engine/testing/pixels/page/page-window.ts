import { ContextSurface } from '../../../core/context-surface.js';
import { resetPackState } from '../../../core/gl-state.js';
import { HeadlessWindow } from '../../../core/headless-window.js';
import type { Surface } from '../../../core/surface.js';
import type { RectLike } from '../../../math/rect.js';
import type { PageJob } from '../protocol.js';

/** A window that behaves as the test's did, and has a canvas with the pixels that the recorded window had. */
export class PageWindow extends HeadlessWindow {
  override readonly canvas = document.createElement('canvas');
  readonly gl: WebGL2RenderingContext;
  /** Whether a frame is drawn. */
  isDrawing = false;
  readonly #surface: ContextSurface;
  /** The latest values that the recording has for the pixel ratio and for `viewportOf(window)`. */
  readonly #recorded: { pixelRatio?: number; viewport?: RectLike } = {};

  constructor({ recording, driverRun }: PageJob) {
    super({ width: recording.width, height: recording.height, ...driverRun?.windowOptions });
    for (const entry of recording.entries)
      if (typeof entry === 'object' && entry[0] === 'read' && ['pixelRatio', 'viewport'].includes(entry[1]))
        Reflect.set(this.#recorded, entry[1], entry[3]);
    this.#recorded.pixelRatio ??= driverRun?.pixelRatio ?? 1;
    Reflect.set(this, 'pixelRatio', this.#recorded.pixelRatio);
    const gl = this.canvas.getContext('webgl2', { alpha: false, antialias: false, stencil: true });
    if (!gl) throw new Error('The browser gives no WebGL2 context. Set CHROMIUM to one that has SwiftShader.');
    this.gl = gl;
    this.#surface = new ContextSurface(gl);
    this.#fitCanvas();
  }

  /** Where the view lies in the canvas, in pixels. */
  get viewport(): RectLike {
    const { width, height } = this;
    const { pixelRatio = 1, viewport } = this.#recorded;
    // A viewport that was recorded before a resize no longer has the view's shape.
    if (viewport && Math.abs(viewport.width * height - viewport.height * width) <= 2 * Math.max(width, height))
      return { ...viewport, x: Math.max(0, viewport.x), y: Math.max(0, viewport.y) };
    return { x: 0, y: 0, width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
  }

  /** The view's pixels as opaque RGBA, top row first. */
  readPixels(): Uint8Array<ArrayBuffer> {
    const { gl } = this;
    const { x, y, width, height } = this.viewport;
    const [rows, flipped] = [new Uint8Array(4 * width * height), new Uint8Array(4 * width * height)];
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readBuffer(gl.BACK);
    resetPackState(gl);
    gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rows);
    for (let at = 0; at < rows.length; at += 4 * width)
      flipped.set(rows.subarray(at, at + 4 * width), rows.length - at - 4 * width);
    return flipped;
  }

  /** @internal */
  override _surface(): Surface | undefined {
    if (!this.isDrawing || this.width * this.height === 0) return undefined;
    this.#fitCanvas();
    return this.#surface;
  }

  #fitCanvas(): void {
    const { canvas, viewport } = this;
    const [width, height] = [viewport.x + viewport.width, viewport.y + viewport.height];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#surface.setView({ width: this.width, height: this.height }, viewport);
  }
}
