import type { Size } from '../math/vector.js';

export interface ActiveBatch {
  /** Draws what is queued, before the target changes under it. */
  flush(): void;
  /** Drops what is queued, and returns a message that names the missing call. */
  reset(): string;
}

/** Lets drawing code, which is handed only `gl`, meet the window that owns the context without importing it. */
export interface ContextState {
  /** The size of the view, in view units. Undefined for a context that no window owns. */
  view: Readonly<Size> | undefined;
  /** The renderer that is between begin and end, if any. */
  activeBatch: ActiveBatch | undefined;
  /** Frees the engine's GL objects. The window calls it when it closes. */
  release: (() => void) | undefined;
}

const links = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, ContextState>();

export function getContextState(gl: WebGL2RenderingContext): ContextState {
  let link = links.get(gl);
  if (!link) {
    link = { view: undefined, activeBatch: undefined, release: undefined };
    links.set(gl, link);
  }
  return link;
}

/** The view's size, or the drawing buffer's for a context that no window owns. */
export function viewSizeOf(gl: WebGL2RenderingContext): Readonly<Size> {
  return getContextState(gl).view ?? { width: gl.drawingBufferWidth, height: gl.drawingBufferHeight };
}
