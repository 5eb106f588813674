import type { EngineEvent } from '../events/event.js';
import { ContextLostEvent, ContextRestoredEvent } from '../events/window-events.js';
import { resetDrawState, resetEngineState, resetStencilState } from './gl-state.js';
import { currentTarget, forgetTarget, setTarget } from './gl-target.js';
import type { Layer } from './layer.js';

type GlCallback = (gl: WebGL2RenderingContext) => void;

/** Tells one set of a layer's hooks when to create its GL objects and when to free them. */
export class LayerGlObjects {
  /** The context in which the layer may have objects. Undefined while there is nothing to free. */
  #gl: WebGL2RenderingContext | undefined;

  constructor(
    private readonly layer: Layer,
    private readonly onCreate: GlCallback | undefined,
    private readonly onFree: GlCallback,
  ) {}

  /** Without `onCreate`, the layer may create objects whenever it is attached and the context is live. */
  assumeCreated(): void {
    const gl = this.onCreate ? undefined : this.layer.app.window.canvas?.getContext('webgl2');
    if (gl && !gl.isContextLost()) this.#gl = gl;
  }

  /** Call it before the layer draws. The hook's changes to GL's state do not reach that drawing. */
  create(gl: WebGL2RenderingContext): void {
    if (this.#gl) return;
    this.#gl = gl;
    if (!this.onCreate) return;
    const target = currentTarget(gl);
    resetDrawState(gl);
    forgetTarget(gl);
    this.onCreate(gl);
    setTarget(gl, target);
    resetEngineState(gl);
    resetStencilState(gl);
  }

  free(): void {
    const gl = this.#gl;
    this.#gl = undefined;
    if (gl) this.onFree(gl);
  }

  onEvent(event: EngineEvent): void {
    if (event instanceof ContextLostEvent) this.free();
    else if (event instanceof ContextRestoredEvent) this.assumeCreated();
  }
}
