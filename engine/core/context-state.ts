import type { RectLike } from '../math/rect.js';
import type { Size } from '../math/vector.js';

/** How much a renderer has drawn since the last `resetStats()`. */
export interface RenderStats {
  /** The number of GL draw calls. */
  drawCalls: number;
  /** Each texture, shape, line and polygon triangle counts as one quad. */
  quads: number;
}

/** A renderer with an open scene, and so perhaps with quads that are queued but not yet drawn. */
export interface ActiveBatch {
  /** Draws the queued quads. Call it before the target changes. */
  flush(): void;
  /** Drops the queued quads and closes the scene. Returns an error message that names the missing call. */
  reset(): string;
}

/** Where drawing goes. `gl-target.ts` sets and tracks it. */
export interface TargetState {
  /** Null stands for the canvas. */
  readonly framebuffer: WebGLFramebuffer | null;
  /** In pixels. */
  readonly viewport: Readonly<RectLike>;
  /** In pixels. It is undefined when the scissor test is off. */
  readonly scissor: Readonly<RectLike> | undefined;
  /** Whether every pixel's alpha is 1. */
  readonly isOpaque: boolean;
  /** Whether a user's raw code draws here, so that GL must be asked for the state even after `setTarget`. */
  readonly isUntracked?: boolean;
}

/** What the window and the drawing code share about a context. Drawing code gets only `gl`, and imports no window. */
export interface ContextState {
  /** The size of the view, in view units. It is undefined for a context that no window owns. */
  view?: Readonly<Size>;
  /** The renderer that is between `beginScene` and `endScene`, if any. */
  activeBatch?: ActiveBatch;
  /** Frees the engine's GL objects. The window calls it on closing. */
  releaseObjects?: () => void;
  /** Where drawing goes now. It is undefined while a user's raw GL calls may have changed the context's state. */
  target?: TargetState;
  /** The target that the engine set last. Unlike `target`, it stays while a user's raw GL calls run. */
  givenTarget?: TargetState;
  /** The target that the present layer started with. It is undefined for a context that no window owns. */
  layerTarget?: TargetState;
  /** Valid only while `target` is defined. */
  isStencilTestOn?: boolean;
  /** True while a mask's raw `onRender` runs. A renderer that it opens then writes only to the stencil. */
  isInRawMask?: boolean;
  /**
   * It is set while the bound `Framebuffer` is more than one plain colour attachment. Call it with the program before
   * a draw, and without one afterwards. It throws for a draw that the framebuffer cannot take.
   */
  selectOutputs?: (gl: WebGL2RenderingContext, program?: WebGLProgram) => void;
  /** The device's limits that have been asked for, by their `getParameter` names. */
  knownLimits?: Record<number, number>;
  /** Rises with each frame that the window draws. */
  frame: number;
  readonly stats: RenderStats;
}

const states = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, ContextState>();

export function getContextState(gl: WebGL2RenderingContext): ContextState {
  let state = states.get(gl);
  if (!state) {
    state = { frame: 0, stats: { drawCalls: 0, quads: 0 } };
    states.set(gl, state);
  }
  return state;
}

/** Returns the view's size, or the drawing buffer's size for a context that no window owns. */
export function viewSizeOf(gl: WebGL2RenderingContext): Readonly<Size> {
  return getContextState(gl).view ?? { width: gl.drawingBufferWidth, height: gl.drawingBufferHeight };
}
