import { checkNonNegative, warnOfUnknownKeys } from '../checks/checks.js';
import type { EngineEvent } from '../events/event.js';
import { WindowResizeEvent } from '../events/window-events.js';
import type { Insets } from '../math/rect.js';
import type { Size } from '../math/vector.js';
import { AppWindow } from './app-window.js';
import { checkContext, GivenContext } from './given-context.js';
import type { Surface } from './surface.js';

const FRAME_MILLISECONDS = 1000 / 60;
const DEFAULT_SIZE: Size = { width: 800, height: 600 };

/** Options for a `HeadlessWindow`. */
export interface HeadlessWindowOptions {
  /** The view's width, in view units. It is 800 by default, or the width of the canvas of `gl`. */
  width?: number;
  /** The view's height, in view units. It is 600 by default, or the height of the canvas of `gl`. */
  height?: number;
  /** What `prefersReducedMotion` answers. False by default. */
  reducedMotion?: boolean;
  /** How far a notch or rounded corners reach in from each edge, in view units. None by default. */
  safeInsets?: Partial<Insets>;
  /**
   * A context of your own to draw on, such as an `OffscreenCanvas`'s. The view covers its canvas. Closing the app frees
   * the engine's objects, and leaves you the context.
   */
  gl?: WebGL2RenderingContext;
}

/**
 * A window with no DOM, for tests, servers and workers. It draws nothing unless it is given a context. Send a
 * `WindowResizeEvent` to resize it.
 */
export class HeadlessWindow extends AppWindow {
  /** @internal */
  readonly _safeInsets: Partial<Insets>;
  readonly #reducedMotion: boolean;
  #size: Size;
  #context: GivenContext | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #frameRequest: number | undefined;

  constructor(options: HeadlessWindowOptions = {}) {
    super();
    const { gl, reducedMotion = false, safeInsets = {} } = options;
    const { width: usualWidth, height: usualHeight } = gl === undefined ? DEFAULT_SIZE : defaultSizeOn(gl, options);
    const { width = usualWidth, height = usualHeight } = options;
    warnOfUnknownKeys('HeadlessWindow', options, ['width', 'height', 'reducedMotion', 'safeInsets', 'gl']);
    this.#reducedMotion = reducedMotion;
    this._safeInsets = { ...safeInsets };
    this.#size = {
      width: checkNonNegative('HeadlessWindow: width', width),
      height: checkNonNegative('HeadlessWindow: height', height),
    };
    this.#context = gl && new GivenContext(gl, this.#size, (event) => this.send(event));
    this.#takePixelRatio();
  }

  /** The view's width, in view units. */
  get width(): number {
    return (this._systems?.viewSize ?? this.#size).width;
  }

  /** The view's height, in view units. */
  get height(): number {
    return (this._systems?.viewSize ?? this.#size).height;
  }

  override dispose(): void {
    super.dispose();
    this.#context?.release();
    this.#context = undefined;
  }

  /** @internal */
  get _reducedMotion(): boolean {
    return this.#reducedMotion;
  }

  /** @internal */
  override _willDispatch(event: EngineEvent): void {
    super._willDispatch(event);
    if (!(event instanceof WindowResizeEvent)) return;
    this.#size = { width: event.width, height: event.height };
    this.#context?.noteViewResized();
  }

  /** @internal */
  override _poll(): void {
    this.#context?.poll(this);
    this.#takePixelRatio();
  }

  /** @internal */
  override _surface(): Surface | undefined {
    return this.#context?.surfaceFor(this);
  }

  /** @internal A window that draws keeps pace with the display, where there is one. */
  override _requestFrame(callback: (time: number) => void): void {
    if (this.#context && typeof requestAnimationFrame === 'function')
      this.#frameRequest = requestAnimationFrame(callback);
    else this.#timer = setTimeout(() => callback(performance.now()), FRAME_MILLISECONDS);
  }

  /** @internal */
  override _cancelFrame(): void {
    clearTimeout(this.#timer);
    if (this.#frameRequest !== undefined) cancelAnimationFrame(this.#frameRequest);
  }

  #takePixelRatio(): void {
    if (this.#context) Reflect.set(this, 'pixelRatio', this.#context.pixelRatio);
  }
}

/** The canvas's size, scaled to the width or the height that was given. */
function defaultSizeOn(gl: WebGL2RenderingContext, { width, height }: HeadlessWindowOptions): Size {
  const { canvas } = checkContext(gl);
  const scale = width === undefined ? (height ?? canvas.height) / canvas.height : width / canvas.width;
  const scaled = (length: number): number => (Number.isFinite(scale) ? length * Math.abs(scale) : length);
  return { width: scaled(canvas.width), height: scaled(canvas.height) };
}
