import { type ContextState, getContextState } from '../core/context-state.js';
import { clearTarget, resetEngineState, resetRawState, resetStencilState } from '../core/gl-state.js';
import { forgetTarget, setTarget, type TargetState } from '../core/gl-target.js';
import type { Surface, TargetAdjuster } from '../core/surface.js';
import { ContextLostEvent, ContextRestoredEvent } from '../events/window-events.js';
import { blueOf, type Color, greenOf, redOf } from '../math/color.js';
import { releaseContext } from './context-pool.js';
import type { CanvasSize } from './size.js';
import type { SourceHost } from './source-host.js';

/** Clears the canvas, sets the state that each layer starts from, and reports a loss of the context. */
export class CanvasSurface implements Surface {
  /** Callbacks to run once when the next frame has been drawn, while its pixels can still be read. */
  readonly afterFrame: (() => void)[] = [];
  readonly #state: ContextState;
  readonly #backBuffer: number[];
  /** The context is usable a moment before its restore event, but layers must get the event before they draw again. */
  #awaitsRestore: boolean;
  /** The target of the layers that no transition adjusts. It is kept, so that a steady frame makes no garbage. */
  #target: TargetState | undefined;

  constructor(
    readonly gl: WebGL2RenderingContext,
    host: SourceHost,
    private readonly size: CanvasSize,
    private readonly barColor: Color,
    private readonly transparent: boolean,
  ) {
    const { canvas, cleanup } = host;
    this.#state = getContextState(gl);
    this.#state.view = size.viewLayout.view;
    this.#backBuffer = [gl.BACK];
    this.#awaitsRestore = gl.isContextLost();
    cleanup.listenTo(canvas, 'webglcontextlost', (event) => {
      event.preventDefault(); // Without this call the browser never restores the context.
      this.#awaitsRestore = true;
      host.send(new ContextLostEvent());
    });
    cleanup.listenTo(canvas, 'webglcontextrestored', () => {
      this.#awaitsRestore = false;
      host.send(new ContextRestoredEvent());
    });
    cleanup.add(() => {
      this.#state.releaseObjects?.();
      this.#state.view = undefined;
      releaseContext(gl);
    });
  }

  get isReady(): boolean {
    const { width, height } = this.size.bufferPixels;
    return width * height > 0 && !this.#awaitsRestore && !this.gl.isContextLost();
  }

  beginFrame(clearColor: Color): void {
    const { gl, size } = this;
    size.applyToCanvas();
    this.#state.view = size.viewLayout.view;
    this.#state.frame++;
    this.beginLayer();
    const { x, y, width, height } = size.viewLayout.viewport;
    if (width >= size.bufferPixels.width && height >= size.bufferPixels.height) return this.#clear(clearColor);
    this.#clear(this.barColor);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(x, y, width, height);
    this.#clear(clearColor);
    gl.disable(gl.SCISSOR_TEST);
  }

  beginLayer(adjust?: TargetAdjuster): void {
    const { gl } = this;
    const { viewport } = this.size.viewLayout;
    if (this.#target?.viewport !== viewport)
      this.#target = { framebuffer: null, viewport, scissor: undefined, isOpaque: !this.transparent };
    this.#state.activeBatch?.reset();
    this.#state.layerTarget = adjust?.(this.#target) ?? this.#target;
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
    while (this.afterFrame.length > 0) this.afterFrame.shift()?.();
  }

  #clear(color: Color): void {
    if (this.transparent) clearTarget(this.gl, 0, 0, 0, 0);
    else clearTarget(this.gl, redOf(color), greenOf(color), blueOf(color), 1);
  }
}
