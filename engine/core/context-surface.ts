import { blueOf, type Color, greenOf, redOf } from '../math/color.js';
import type { RectLike } from '../math/rect.js';
import type { Size } from '../math/vector.js';
import { type ContextState, getContextState } from './context-state.js';
import { clearTarget, resetEngineState, resetRawState, resetStencilState } from './gl-state.js';
import { forgetTarget, setTarget, type TargetState } from './gl-target.js';
import type { Surface, TargetAdjuster } from './surface.js';

/** Draws a view into a context that the window did not create. It sets the same state as a `CanvasWindow`'s surface. */
export class ContextSurface implements Surface {
  readonly #state: ContextState;
  readonly #backBuffer: number[];
  #target: TargetState | undefined;

  constructor(readonly gl: WebGL2RenderingContext) {
    this.#state = getContextState(gl);
    this.#backBuffer = [gl.BACK];
  }

  /** Call it before the first frame, and when the view's size or its place in the drawing buffer has changed. */
  setView(view: Size, viewport: RectLike): void {
    this.#state.view = view;
    // Each frame starts opaque, but a layer can change the alpha of a buffer that has one.
    const isOpaque = this.gl.getContextAttributes()?.alpha === false;
    this.#target = { framebuffer: null, viewport, scissor: undefined, isOpaque };
  }

  beginFrame(clearColor: Color): void {
    this.#state.frame++;
    this.beginLayer();
    clearTarget(this.gl, redOf(clearColor), greenOf(clearColor), blueOf(clearColor), 1);
  }

  beginLayer(adjust?: TargetAdjuster): void {
    const { gl } = this;
    const target = this.#target as TargetState;
    this.#state.activeBatch?.reset();
    this.#state.layerTarget = adjust?.(target) ?? target;
    setTarget(gl, this.#state.layerTarget);
    gl.drawBuffers(this.#backBuffer);
    resetEngineState(gl);
    resetStencilState(gl);
  }

  beginRawDrawing(): void {
    resetRawState(this.gl);
    forgetTarget(this.gl);
  }

  endLayer(): void {
    const message = this.#state.activeBatch?.reset();
    if (message) throw new Error(message);
  }

  endFrame(): void {
    this.#state.activeBatch?.reset();
    forgetTarget(this.gl);
  }
}
