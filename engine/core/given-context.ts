import { describe } from '../checks/checks.js';
import type { EngineEvent } from '../events/event.js';
import { ContextLostEvent, ContextRestoredEvent, WindowResizeEvent } from '../events/window-events.js';
import type { Size, Vector2 } from '../math/vector.js';
import { getContextState } from './context-state.js';
import { ContextSurface } from './context-surface.js';
import type { Surface } from './surface.js';

const isSameSize = (first: Size, second: Size): boolean =>
  first.width === second.width && first.height === second.height;
const sizeOf = ({ width, height }: Size): Size => ({ width, height });

/** Throws unless `gl` is a WebGL2 context that no open window has. */
export function checkContext(gl: WebGL2RenderingContext): WebGL2RenderingContext {
  if (typeof gl?.drawBuffers !== 'function') {
    throw new TypeError(
      `HeadlessWindow: gl must be a WebGL2 context, but got ${describe(gl)}. Pass canvas.getContext('webgl2', { stencil: true }).`,
    );
  }
  if (!getContextState(gl).view) return gl;
  throw new Error('HeadlessWindow: another window is using this context. Close its Application first.');
}

/** A user's context while a window has it. The view covers the whole canvas, and each follows the other's size. */
export class GivenContext {
  readonly #surface: ContextSurface;
  /** The sizes as they were for the last frame. */
  #view: Size;
  #canvas: Size;
  #buffer: Size | undefined;
  /** The canvas's pixels for each view unit. */
  #scale: Vector2 = { x: 1, y: 1 };
  /** The context is usable a moment before its restore event, but layers must get the event before they draw again. */
  #awaitsRestore: boolean;
  /** Whether the view has been resized since the last frame. */
  #wasViewResized = false;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    view: Size,
    private readonly send: (event: EngineEvent) => void,
  ) {
    this.#surface = new ContextSurface(gl);
    this.#view = view;
    this.#canvas = sizeOf(gl.canvas);
    this.#takeScale(view);
    this.#awaitsRestore = gl.isContextLost();
    getContextState(gl).view = view;
    gl.canvas.addEventListener('webglcontextlost', this.#onLost);
    gl.canvas.addEventListener('webglcontextrestored', this.#onRestored);
  }

  get pixelRatio(): number {
    return this.#scale.x;
  }

  noteViewResized(): void {
    this.#wasViewResized = true;
  }

  /** Notices that the user has resized the canvas. The view follows, unless the user has resized that too. */
  poll(view: Size): void {
    if (isSameSize(this.gl.canvas, this.#canvas)) return;
    const { width, height } = (this.#canvas = sizeOf(this.gl.canvas));
    if (this.#wasViewResized) return this.#takeScale(view);
    this.send(new WindowResizeEvent(width / this.#scale.x, height / this.#scale.y));
  }

  /** Gets the canvas ready for a frame. Returns undefined if it cannot be drawn on. */
  surfaceFor(view: Size): Surface | undefined {
    const { gl } = this;
    this.#wasViewResized = false;
    if (view.width * view.height === 0 || this.#awaitsRestore || gl.isContextLost()) return undefined;
    if (!isSameSize(view, this.#view) || gl.canvas.width * gl.canvas.height === 0) this.#resizeCanvas(view);
    if (this.#buffer?.width !== gl.drawingBufferWidth || this.#buffer.height !== gl.drawingBufferHeight) {
      this.#buffer = { width: gl.drawingBufferWidth, height: gl.drawingBufferHeight };
      this.#surface.setView(this.#view, { x: 0, y: 0, ...this.#buffer });
    }
    return this.#surface;
  }

  /** Frees the engine's objects. The context and its picture stay as they are. */
  release(): void {
    const { gl } = this;
    gl.canvas.removeEventListener('webglcontextlost', this.#onLost);
    gl.canvas.removeEventListener('webglcontextrestored', this.#onRestored);
    const state = getContextState(gl);
    state.releaseObjects?.();
    state.view = state.layerTarget = state.givenTarget = undefined;
  }

  /** Resizing the canvas blanks it, so this waits for the moment before a frame is drawn. */
  #resizeCanvas(view: Size): void {
    const { canvas } = this.gl;
    const pixels = (length: number): number => Math.max(1, Math.round(length));
    this.#view = sizeOf(view);
    this.#canvas = { width: pixels(view.width * this.#scale.x), height: pixels(view.height * this.#scale.y) };
    this.#buffer = undefined;
    if (!isSameSize(canvas, this.#canvas)) Object.assign(canvas, this.#canvas);
  }

  #takeScale({ width, height }: Size): void {
    if (width * height * this.#canvas.width * this.#canvas.height > 0)
      this.#scale = { x: this.#canvas.width / width, y: this.#canvas.height / height };
  }

  readonly #onLost = (event: Event): void => {
    event.preventDefault(); // Without this call the browser never restores the context.
    this.#awaitsRestore = true;
    this.send(new ContextLostEvent());
  };

  readonly #onRestored = (): void => {
    this.#awaitsRestore = false;
    this.send(new ContextRestoredEvent());
  };
}
