import { AppWindow } from '../core/app-window.js';
import type { Surface } from '../core/surface.js';
import type { EngineEvent } from '../events/event.js';
import { WindowRedrawEvent } from '../events/window-events.js';
import type { Rect } from '../math/rect.js';
import { type CanvasWindowOptions, checkOptions, DEFAULT_PREVENTED_KEYS, findCanvas } from './canvas-options.js';
import { CanvasSurface } from './canvas-surface.js';
import { Cleanup } from './cleanup.js';
import { acquireContext } from './context-pool.js';
import { isHidden, watchFocus } from './focus.js';
import { watchKeys } from './keys.js';
import { type ModeCall, waitForMode } from './mode-events.js';
import { watchMouse } from './mouse.js';
import { CanvasSize } from './size.js';
import type { SourceHost } from './source-host.js';
import { TouchSource } from './touch-source.js';

const run = (call: () => void): void => call();

/** A window over a `<canvas>`. It turns DOM input into engine events. Size the canvas with CSS. */
export class CanvasWindow extends AppWindow {
  /** The canvas that the window draws on. */
  override readonly canvas: HTMLCanvasElement;
  /** The canvas's WebGL2 context. */
  readonly gl: WebGL2RenderingContext;
  /** @internal */
  readonly _host: SourceHost;
  /** @internal */
  _isDisposed = false;
  readonly #size: CanvasSize;
  readonly #surface: CanvasSurface;
  readonly #touches: TouchSource;
  #frameRequest = 0;

  constructor(canvasOrSelector: HTMLCanvasElement | string, options: CanvasWindowOptions = {}) {
    super();
    const canvas = findCanvas(canvasOrSelector);
    checkOptions(options);
    const { antialias = false, transparent = false, embedded = false } = options;
    const gl = acquireContext(canvas, { alpha: transparent, antialias, stencil: true, ...options.contextAttributes });
    const page = canvas.ownerDocument.defaultView ?? window;
    const host: SourceHost = {
      canvas,
      page,
      embedded,
      cleanup: new Cleanup(),
      polls: new Set(),
      overlays: new Set(),
      send: (...events) => this.send(...events),
    };
    this.canvas = canvas;
    this.gl = gl;
    this._host = host;

    this.#size = new CanvasSize(host, gl, { ...options });
    this.#surface = new CanvasSurface(gl, host, this.#size, options.barColor ?? 0x000000, transparent);
    host.cleanup.setStyle(canvas, 'cursor', canvas.style.cursor);
    // The focus listeners go first, so that focus has moved by the time that a press is sent.
    watchFocus(host, () => this.#touches.reset());
    watchKeys(host, options.preventedKeys ?? DEFAULT_PREVENTED_KEYS);
    watchMouse(host, this.#size);
    this.#touches = new TouchSource(host, this.#size);
  }

  /** The view's width, in view units. */
  get width(): number {
    return (this._systems?.viewSize ?? this.#size.viewLayout.view).width;
  }

  /** The view's height, in view units. */
  get height(): number {
    return (this._systems?.viewSize ?? this.#size.viewLayout.view).height;
  }

  /** Pixels of the drawing buffer for each CSS pixel. A recording keeps the answer. */
  override get pixelRatio(): number {
    return this._recordedRatio(this.#size.pixelRatio);
  }

  /** The part of the view that is on screen, in view units. Only the `no-border` policy crops any. */
  get visibleRect(): Rect {
    return this.#size.visibleRect;
  }

  /** A CSS cursor, such as `'pointer'` or `'none'`. */
  override get cursor(): string {
    return this.canvas.style.cursor;
  }

  override set cursor(cursor: string) {
    this.canvas.style.cursor = cursor;
  }

  /** Whether the canvas fills the screen now. */
  get isFullscreen(): boolean {
    return this.#root.fullscreenElement === this.canvas;
  }

  /** Whether the canvas holds the mouse now. */
  get isPointerLocked(): boolean {
    return this.#root.pointerLockElement === this.canvas;
  }

  /**
   * Enters or leaves full screen. Browsers allow entering only during a user's gesture, such as a key press or the end
   * of a touch.
   */
  async setFullscreen(fullscreen: boolean): Promise<void> {
    // A replay has no user's gesture, so the browser would refuse.
    if (fullscreen === this.isFullscreen || this._systems?.inputSource) return;
    if (!this.canvas.requestFullscreen) throw new Error('setFullscreen: this browser has no fullscreen for a canvas.');
    const request = fullscreen ? this.canvas.requestFullscreen() : this.canvas.ownerDocument.exitFullscreen();
    await this.#settle(request, 'setFullscreen', () => fullscreen === this.isFullscreen);
  }

  /** Hides and holds the mouse; read `movementX` and `movementY` from its moves. Locking needs a user's gesture. */
  async setPointerLock(locked: boolean): Promise<void> {
    if (locked === this.isPointerLocked || this._systems?.inputSource) return;
    if (!this.canvas.requestPointerLock) throw new Error('setPointerLock: this browser has no pointer lock.');
    const request = locked ? this.canvas.requestPointerLock() : this.canvas.ownerDocument.exitPointerLock();
    await this.#settle(request, 'setPointerLock', () => locked === this.isPointerLocked);
  }

  /** The next frame that is drawn, as a PNG unless `type` names another format. */
  screenshot(type = 'image/png'): Promise<Blob> {
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(new Error('screenshot: the window closed before a frame was drawn.'));
      if (this._isDisposed) return fail();
      let isTaken = false;
      const forget = this._host.cleanup.add(() => isTaken || fail());
      this.#surface.afterFrame.push(() => {
        isTaken = true;
        forget();
        this.canvas.toBlob(
          (blob) => (blob ? resolve(blob) : reject(new Error('screenshot: the browser gave no image.'))),
          type,
        );
      });
      this.send(new WindowRedrawEvent());
    });
  }

  override send(...events: EngineEvent[]): void {
    try {
      this.#touches.flush();
    } finally {
      super.send(...events);
    }
  }

  override dispose(): void {
    super.dispose();
    if (this._isDisposed) return;
    this._isDisposed = true;
    this._cancelFrame();
    this.#releaseScreen();
    this._host.cleanup.run();
  }

  /** @internal */
  override get _isHidden(): boolean {
    return isHidden(this.canvas.ownerDocument);
  }

  /** @internal */
  get _size(): CanvasSize {
    return this.#size;
  }

  /** @internal */
  override _createSeed(): number {
    return (Math.random() * 0x100000000) >>> 0;
  }

  /** @internal */
  override _poll(): void {
    this.#touches.flush();
    this.#size.checkRatio();
    this._host.polls.forEach(run);
  }

  /** @internal */
  override _surface(): Surface | undefined {
    return !this._isDisposed && this.#surface.isReady ? this.#surface : undefined;
  }

  /** @internal */
  override _requestFrame(callback: (time: number) => void): void {
    this.#frameRequest = this._host.page.requestAnimationFrame(callback);
  }

  /** @internal */
  override _cancelFrame(): void {
    this._host.page.cancelAnimationFrame(this.#frameRequest);
  }

  async #settle(request: Promise<void> | void, call: ModeCall, isDone: () => boolean): Promise<void> {
    await (request ?? waitForMode(this._host, call, isDone));
    // The browser may grant a request after the window has closed.
    if (this._isDisposed) this.#releaseScreen();
  }

  #releaseScreen(): void {
    if (this.isPointerLocked) this.canvas.ownerDocument.exitPointerLock();
    if (this.isFullscreen) this.canvas.ownerDocument.exitFullscreen()?.catch(() => undefined); // A page that is unloading refuses.
  }

  get #root(): Partial<DocumentOrShadowRoot> {
    return this.canvas.getRootNode() as Partial<DocumentOrShadowRoot>;
  }
}
